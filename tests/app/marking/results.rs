//! What `mark` writes, and what it takes from an earlier run.

use std::{fs, os::unix::process::ExitStatusExt, process::Stdio, thread::sleep, time::Duration};

use super::{Class, assert_marks, lab};

#[test]
fn names_and_output_stay_text() {
    let class = Class::new(&lab("", ""));
    class.hand_in(
        "=SUM(A1)",
        &lab("puts(\"</pre><script>alert(1)</script>\")", "glBegin(GL_LINES); glEnable(GL_BLEND); glEnd()"),
    );
    class.hand_in("<img src=x>,\"王\"", "#error <b>bold</b>");
    let rows = class.mark("--lang zh").0;
    assert_marks(&rows, &[("'=SUM(A1)", "pass", ""), ("<img src=x>,\"王\"", "fail", "编译失败")]);
    let (report, feedback) = (class.read("report.html"), class.read(&rows["'=SUM(A1)"]["feedback"]));
    assert!(!["<script", "<img src=x", "<b>"].iter().any(|it| report.contains(it) || feedback.contains(it)));
    assert!(
        ["&lt;script&gt;", "&lt;img src=x&gt;", "&lt;b&gt;bold", "GL_INVALID_OPERATION"]
            .iter()
            .all(|it| report.contains(it))
    );
    assert!(feedback.matches("data:image/png").count() == 3 && !feedback.contains('王'));
    let gradescope: serde_json::Value =
        serde_json::from_str(&class.read("students/_SUM_A1_/results.json")).unwrap();
    assert!(
        gradescope["score"] == 5.0
            && gradescope["tests"][1]["status"] == "passed"
            && gradescope["output_format"] == "text"
    );
}

#[test]
fn a_run_resumes_but_takes_no_stale_result() {
    let (right, wrong) = (lab("", ""), lab("", "glRectf(0, 0, 1, 1)"));
    let class = Class::new(&right);
    ["a", "b", "gone"].into_iter().for_each(|name| class.hand_in(name, &right));
    class.hand_in("slow", &lab("pause()", ""));
    let scratch = tempfile::tempdir().unwrap();
    let mut run = class
        .command("")
        .env("TMPDIR", scratch.path())
        .stderr(Stdio::null())
        .stdout(Stdio::null())
        .spawn()
        .unwrap();
    while !["a", "b", "gone"]
        .iter()
        .all(|it| class.0.path(format!("results/students/{it}/results.json")).exists())
    {
        assert!(run.try_wait().unwrap().is_none());
        sleep(Duration::from_millis(20));
    }
    assert!(std::process::Command::new("kill").arg(run.id().to_string()).status().unwrap().success());
    assert_eq!(run.wait().unwrap().signal(), Some(15));
    assert!(fs::read_dir(&scratch).unwrap().count() == 0 && !class.0.path("results/results.csv").exists());

    ["gone", "slow"]
        .into_iter()
        .for_each(|name| fs::remove_dir_all(class.0.path("class").join(name)).unwrap());
    class.hand_in("b", "int main() { return 0; }");
    let (rows, printed) = class.mark("");
    assert_marks(&rows, &[("a", "pass", ""), ("b", "fail", "no frame")]);
    assert!(printed.contains("not marked again: 1."), "{printed}");
    assert!(
        !class.read("students/b/feedback.html").contains("<img")
            && !class.0.path("results/students/gone").exists()
    );

    fs::remove_dir_all(class.0.path("class/b")).unwrap();
    class.0.write("solution.c", wrong);
    assert_marks(&class.mark("").0, &[("a", "fail", "is missing")]);
    assert_eq!(class.read("results.json"), class.read("students/a/results.json"));
}

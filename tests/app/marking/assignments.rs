//! What is compared besides a picture at rest: input, calls, clocks and chance.

use super::{Class, assert_marks, lab};
use crate::coursework::text;

const MOVED: &str = "glRectf(0.2, state * 0.1, 0.6, 0.3 + state * 0.1)";

#[test]
fn the_solution_s_keys_are_tried_without_being_asked_for() {
    let class = Class::new(&lab("", MOVED));
    class.hand_in("right", &lab("", MOVED).replace("key == 'q'", "0"));
    class.hand_in("deaf", &lab("", MOVED).replace("'w'", "'s'"));
    let (rows, printed) = class.mark("");
    assert_marks(
        &rows,
        &[("right", "pass", ""), ("deaf", "fail", "After 5 presses of the key w: The green shape")],
    );
    assert!(printed.contains("key w") && !printed.contains("key q"), "{printed}");
    assert_eq!([&rows["deaf"]["Input"], &rows["deaf"]["Place"]], ["0", "1"]);
}

#[test]
fn an_assignment_adds_input_events_points_and_rules() {
    let read = "if (scanf(\"%d\", &state) != 1) return 1";
    let program = |draw: &str| lab(read, &format!("{MOVED}; {draw}"));
    let dot =
        "glPushMatrix(); glPointSize(9); glBegin(GL_POINTS); glVertex2f(-0.5, 0.5); glEnd(); glPopMatrix()";
    let class = Class::new(&program(dot));
    class.hand_in("right", &program(dot));
    class.hand_in("quad", &program("glPushMatrix(); glRectf(-0.59, 0.41, -0.41, 0.59); glPopMatrix()"));
    class.hand_in(
        "dead code",
        &program(&dot.replace("glP", "if (state > 99) glP").replace("if (state > 99) glPoint", "glPoint")),
    );
    class.hand_in("quadric", &program(&format!("{dot}; gluDisk(gluNewQuadric(), 0, 0, 3, 1)")));
    let assignment = r#"
        input = "2"
        events = "4 key w\n9 resize 150 100"
        frames = [20]
        points = { runs = 0, objects = 4, colour = 0.5 }
        require = [{ call = "glBegin(GL_POINTS)", points = 3, say = "Plot it." }, { call = ["glPushMatrix", "glLoadMatrix*"] }]
        forbid = [{ call = "gluDisk" }]"#;
    class.0.write("lab.toml", crate::coursework::utf16(assignment));
    let rows = class.mark("--assignment lab.toml").0;
    assert_marks(
        &rows,
        &[
            ("right", "pass", ""),
            ("quad", "fail", "does not use glBegin(GL_POINTS). Plot it."),
            ("dead code", "fail", "does not use glPushMatrix, glLoadMatrix*."),
            ("quadric", "fail", "uses gluDisk, which is not allowed"),
        ],
    );
    assert_eq!(["right", "quad", "quadric"].map(|it| &*rows[it]["points"]), ["12.5", "9.5", "11.5"]);
}

#[test]
fn a_mistake_in_the_assignment_or_the_solution_stops_all_marking() {
    let class = Class::new(&lab("", ""));
    class.hand_in("one", &lab("", ""));
    for (assignment, words) in [
        ("frame = [3]", "unknown field `frame`"),
        ("frames = [0]", "`frames` takes"),
        ("events = '3 kye w'", "`events`, line 1"),
        ("points = { shadows = 1 }", "unknown variant `shadows`"),
        ("points = { size = -1 }", "points are"),
        ("[[forbid]]\ncall = 'glRotate'", "`glRotate` is no function"),
        (
            "[[require]]\ncall = 'GL_POINTS'",
            "the solution cannot be marked against. The program does not use GL_POINTS",
        ),
    ] {
        class.0.write("lab.toml", assignment);
        let output = class.command("--assignment lab.toml").output().unwrap();
        assert!(!output.status.success() && text(&output.stderr).contains(words), "{}", text(&output.stderr));
    }
    assert!(!class.0.path("results/results.csv").exists());
}

#[test]
fn clocks_and_seeds_are_fixed_and_other_random_numbers_go_to_review() {
    let random = "for (int i = 0; i < 3; i++) { float x = rand() % 80 / 100.0, y = rand() % 80 / 100.0; glRectf(x, y, x + 0.2, y + 0.2); }";
    let dated = "glColor3f(0, 0, 1); glRectf(-0.9, 0.1, -0.9 + time(0) % 60 / 70.0, 0.5)";
    let drawn = format!("{random}; {dated}");
    let class = Class::new(&lab("srand(time(0))", &drawn));
    class.hand_in("seeded", &lab("srand(time(0))", &drawn));
    class.hand_in("unseeded", &lab("", &drawn));
    class.hand_in("other seed", &lab("srand(7)", &drawn));
    class.hand_in("sleeps", &lab("sleep(600 - 20)", &drawn));
    let expected = [
        ("seeded", "pass", ""),
        ("unseeded", "pass", ""),
        ("other seed", "review", "Perhaps"),
        ("sleeps", "fail", "blue"),
    ];
    assert_marks(&class.mark("").0, &expected);
}

#[test]
fn small_faint_and_broken_things_count_and_text_goes_to_review() {
    let line = |step| {
        format!(
            "glBegin(GL_POINTS); for (int i = 0; i < 80; i += {step}) glVertex2f(0.91, i / 50.0 - 0.79); glEnd()"
        )
    };
    let word =
        |letter| format!("glRasterPos2f(0.2, 0.5); glutBitmapCharacter(GLUT_BITMAP_9_BY_15, '{letter}')");
    let patch = "glColor3f(0.8, 0, 0); glRectf(-0.6, -0.6, -0.2, -0.2)";
    let program = |step, letter, patch| {
        lab("", &format!("{}; {}; {patch}", line(step), word(letter))).replace("glutKeyboardFunc(key);", "")
    };
    let class = Class::new(&program(1, '8', patch));
    class
        .hand_in("shade", &program(1, '8', patch).replace("glColor3f(0, 1, 0)", "glColor3f(0.1, 0.85, 0.1)"));
    class.hand_in("gaps", &program(3, '8', patch));
    class.hand_in("text", &program(1, '3', patch));
    class.hand_in("faint", &program(1, '8', ""));
    let expected = [
        ("shade", "pass", ""),
        ("gaps", "fail", "has gaps"),
        ("text", "review", "text"),
        ("faint", "fail", "red shape"),
    ];
    assert_marks(&class.mark("").0, &expected);
}

#[test]
fn a_slow_show_is_seen_in_each_of_its_steps() {
    let light = |cycle: &str| {
        let step = format!("int step = glutGet(GLUT_ELAPSED_TIME) / 1000; step = {cycle}");
        lab(
            "",
            &format!(
                "{step}; glColor3f(step > 3, step < 5, 0); glRectf(0.2, 0.2, 0.8, 0.8); glutPostRedisplay()"
            ),
        )
    };
    let class = Class::new(&light("step % 7").replace("glutKeyboardFunc(key);", ""));
    class.hand_in("right", &light("step % 7"));
    class.hand_in("no yellow", &light("step % 7 + (step % 7 == 4)"));
    assert_marks(&class.mark("").0, &[("right", "pass", ""), ("no yellow", "fail", "After 4.")]);
}

#[test]
fn a_wire_frame_of_other_slices_must_still_be_that_shape_and_turn_alike() {
    let globe = |angle: &str, shape: &str| {
        let turn = format!("glPushMatrix(); glTranslatef(0.4, 0.4, 0); glRotatef({angle}, 0, 1, 0)");
        lab("", &format!("{turn}; {shape}; glPopMatrix(); glutPostRedisplay()"))
            .replace("glutKeyboardFunc(key);", "")
    };
    let class = Class::new(&globe("state++", "glutWireSphere(0.4, 12, 8)"));
    class.hand_in("right", &globe("state++", "glRotatef(90, 1, 0, 0); glutWireSphere(0.4, 16, 10)"));
    class.hand_in("backwards", &globe("state--", "glutWireSphere(0.4, 16, 10)"));
    class.hand_in("torus", &globe("state++", "glutWireTorus(0.15, 0.25, 8, 16)"));
    assert_marks(
        &class.mark("").0,
        &[("right", "pass", ""), ("backwards", "fail", "has not turned"), ("torus", "fail", "wire frame")],
    );
}

#[test]
fn a_window_of_another_size_passes_but_not_one_that_closes() {
    let class = Class::new(&lab("", "").replace("glutKeyboardFunc(key);", ""));
    class.hand_in(
        "larger",
        &lab("", "")
            .replace("100, 100", "130, 130")
            .replace("glClear(", "glViewport(0, 0, 130, 130); glClear("),
    );
    class.hand_in("no loop", &lab("", "").replace("glutMainLoop()", "display()"));
    assert_marks(&class.mark("").0, &[("larger", "pass", ""), ("no loop", "fail", "ends by itself")]);

    class.0.write("solution.c", lab("scanf(\"%d\", &state)", ""));
    assert!(text(&class.command("").output().unwrap().stderr).contains("It reads standard input"));
}

#[test]
fn a_small_wrong_patch_on_a_large_textured_surface_counts() {
    let picture = |texel| {
        let image = format!(
            "static char texels[64]; texels[{texel}] = -1; glTexImage2D(GL_TEXTURE_2D, 0, 1, 8, 8, 0, GL_LUMINANCE, GL_UNSIGNED_BYTE, texels)"
        );
        let filters = "for (int i = 0; i < 2; i++) glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER + i, GL_NEAREST)";
        let quad = "glBegin(GL_TRIANGLE_STRIP); for (int i = 0; i < 4; i++) { glTexCoord2i(i % 2, i / 2); glVertex2i(i % 2 * 2 - 1, i / 2 * 2 - 1); } glEnd()";
        lab("", &format!("{image}; {filters}; glEnable(GL_TEXTURE_2D); {quad}"))
            .replace("glutKeyboardFunc(key);", "")
    };
    let class = Class::new(&picture(9));
    class.hand_in("flipped", &picture(49));
    assert_marks(&class.mark("").0, &[("flipped", "fail", "other colours, most of all on the left")]);
}

#[test]
fn what_is_too_faint_or_fine_to_be_sure_of_goes_to_review() {
    let faint = "glColor3f(0.08, 0.08, 0.12); glRectf(0.2, -0.8, 0.8, 0)";
    let saw = |teeth| {
        format!(
            "glBegin(GL_LINE_STRIP); for (int i = 0; i <= {teeth}; i++) glVertex2f(i * 1.8 / {teeth} - 0.9, 0.9 + i % 2 * 0.025); glEnd()"
        )
    };
    let fog = |density| {
        format!(
            "glEnable(GL_FOG); glFogf(GL_FOG_DENSITY, {density}); glTranslatef(0, 0, -0.5); glRectf(-0.8, 0.2, 0, 0.7)"
        )
    };
    let program = |faint: &str, teeth, density| {
        lab("", &format!("{}; {}; glDisable(GL_FOG); {faint}", saw(teeth), fog(density)))
            .replace("glutKeyboardFunc(key);", "")
    };
    let class = Class::new(&program(faint, 60, 0.2));
    class.hand_in("faint", &program("", 60, 0.2));
    class.hand_in("fine", &program(faint, 240, 0.2));
    class.hand_in("foggy", &program(faint, 60, 0.4));
    assert_marks(
        &class.mark("").0,
        &[("faint", "review", "is missing"), ("fine", "review", "detail"), ("foggy", "review", "fog")],
    );
}

#[test]
fn frames_that_are_passed_over_lose_nothing() {
    // It leaves a trail from its 30th frame on, and comes to rest at its 160th.
    let mover =
        "glRectf(state / 200.0, 0.2, state / 200.0 + 0.1, 0.6); if (++state < 160) glutPostRedisplay()";
    let program = |clears: &str| {
        lab("", mover)
            .replace("glutKeyboardFunc(key);", "")
            .replace("glClear(", &format!("if ({clears}) glClear("))
    };
    let class = Class::new(&program("state < 30"));
    // This one draws the whole trail anew in each frame.
    class.hand_in(
        "redraws",
        &program("1").replace("glRectf(state / 200.0", "glRectf((state < 29 ? state : 29) / 200.0"),
    );
    class.hand_in("no trail", &program("1"));
    assert_marks(&class.mark("").0, &[("redraws", "pass", ""), ("no trail", "fail", "After 0.9 s")]);
}

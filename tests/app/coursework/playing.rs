//! Input from a script, and from a user at a display.

use super::{Folder, text, utf16};
use crate::{command_line::assert_refused, xvfb::Desktop};

const START: &str = "1: 1 arguments, 24 bits of depth\n1: reshape 200 100\n3: visible 1\n";
const PROGRAM: &str = "-- ./a.out -geometry 200x100+0+0";
const RED: [u8; 3] = [255, 0, 0];
const GREEN: [u8; 3] = [0, 255, 0];
const BLUE: [u8; 3] = [0, 0, 255];

#[test]
fn a_script_reaches_the_callbacks_of_the_right_windows() {
    let folder = Folder::with_program("events");
    let lines = [
        ("# a comment\n\n2 key W   # another", "1: key 87 with 1\n1: key up 87\n"),
        ("2 key-down ctrl+a\n3-4 key-up #", "1: key 1 with 2\n1: key up 35\n1: key up 35\n"),
        ("5 key alt+F5\n5 key-down page-up", "1: special 5 with 4\n1: special up 5\n1: special 104 with 0\n"),
        ("6 click middle 7 8", "1: move 7 8\n1: button 1 0 at 7 8\n1: button 1 1 at 7 8\n"),
        ("6 wheel down 7 8\n6 click right 7 8", "1: wheel 0 -1\n"),
        ("7 mouse-down left 110 25", "2: entry 1\n2: button 0 0 at 10 5\n"),
        (
            "8 mouse-up left 50 25\n9 move 51 25",
            "2: drag -50 5\n2: button 0 1 at -50 5\n2: entry 0\n1: move 51 25\n",
        ),
        ("10 menu red", "1: menu in use 1\n1: menu in use 0\n1: menu 2 gives 1\n"),
        ("11 menu Colour > Red", "1: menu in use 1\n1: menu in use 0\n1: menu 1 gives 10\n"),
        ("12 menu 20\n12 menu Gone", "1: menu in use 1\n1: menu in use 0\n1: menu 1 gives 20\n"),
        ("20 resize 180 90\n30 key-down h", "1: reshape 180 90\n1: key 104 with 0\n3: visible 0\n"),
        ("40 key-down q", "1: key 113 with 0\n1: closed\nreturned\n"),
    ];
    folder.write("events.txt", utf16(&lines.map(|line| line.0).join("\n")));
    let (picture, output) = folder.screenshot(&format!("--events events.txt --frame 99 {PROGRAM}"));
    assert_eq!(text(&output.stdout), START.to_owned() + &lines.map(|line| line.1).concat());
    assert!(text(&output.stderr).contains("no attached menu has the entry `Gone`"));
    assert!(!text(&output.stderr).contains("not played") && !text(&output.stderr).contains("windows"));
    assert_eq!((picture.dimensions(), picture[(150, 60)].0), ((180, 90), RED));

    // Later events are not played, though the program draws only when it must.
    let (picture, output) = folder.screenshot(&format!("--events events.txt --frame 19 {PROGRAM}"));
    assert!(text(&output.stderr).contains("events up to frame 40, but those after frame 19 were not played"));
    let places = [(99, 20), (100, 19), (100, 20), (139, 69), (140, 50), (159, 69), (160, 69), (159, 70)];
    assert_eq!(places.map(|at| picture[at].0), [BLUE, BLUE, RED, RED, GREEN, GREEN, BLUE, BLUE]);
    assert_eq!(picture.dimensions(), (200, 100));
}

#[test]
fn a_mistake_in_a_script_is_named_with_its_line() {
    let folder = Folder::new();
    for (line, words) in [
        ("0 key w", "`0` is no frame"),
        ("9-3 key w", "`9-3` is no frame"),
        ("3 press w", "after the frame comes"),
        ("3 key 左", "`左` is no key"),
        ("3 key w a", "write `key KEY`"),
        ("3 click 10 20", "write `click BUTTON X Y`"),
        ("3 click top 1 2", "`top` is none of left"),
        ("3 move 1.5 2", "`1.5` is no number"),
        ("3 resize 0 10", "a window's sides"),
        ("1-1000000 key w", "there are more than 1000000 events"),
    ] {
        folder.write("events.txt", format!("1 key a\n{line}\n"));
        assert_refused(
            &mut folder.glclassic("run --events events.txt -- echo"),
            &format!("events.txt:2: {words}"),
        );
    }
}

#[test]
fn a_window_takes_keys_the_mouse_and_a_menu() {
    let (folder, mut desktop) = (Folder::with_program("events"), Desktop::new(400, 300));
    // What `cc` builds also runs by itself.
    desktop.start(folder.system(folder.path("a.out")).args(["-geometry", "200x100+0+0"]));
    desktop.wait_until("three windows", |desktop| {
        let screen = desktop.screenshot();
        [(50, 50), (110, 30), (150, 60)].map(|at| screen[at].0) == [BLUE, RED, GREEN]
    });
    for (action, words) in [
        ("mousemove 110 25 click 1", "2: button 0 0 at 10 5\n2: button 0 1 at 10 5\n"),
        ("mousemove 20 20 key shift+a", "1: key 65 with 1\n"),
        ("key Left", "1: special 100 with 0\n1: special up 100\n"),
        ("click 4", "1: wheel 0 1\n"),
        ("search --name events windowsize 250 120", "1: reshape 250 120\n"),
        ("click 3", "1: menu in use 1\n"),
        ("mousemove 40 52 mousemove 110 72 click 1", "1: menu in use 0\n1: menu 1 gives 20\n"),
    ] {
        desktop.xdotool(action);
        desktop.wait_until(action, |desktop| desktop.log().contains(words));
    }
    desktop.wait_until("a larger window", |desktop| desktop.screenshot()[(245, 115)].0 == BLUE);
}

#[test]
fn a_script_also_plays_in_a_window_and_a_window_needs_a_display() {
    let (folder, desktop) = (Folder::with_program("events"), Desktop::new(400, 300));
    folder.write("events.txt", "5 menu Light green\n9 key-down q");
    let mut command = folder.glclassic(&format!("run --timeout 300 --events events.txt {PROGRAM}"));
    let printed = text(&super::succeeds(desktop.serve(&mut command)).stdout);
    assert!(printed.ends_with("menu 1 gives 20\n1: key 113 with 0\n1: closed\nreturned\n"), "{printed}");

    let output = folder.glclassic("run -- ./a.out").output().unwrap();
    assert_eq!((output.status.code(), text(&output.stderr).contains("--screenshot")), (Some(1), true));
}

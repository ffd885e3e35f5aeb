//! Scripted input reaches each callback with the right arguments, and changes the expected pixels.

use std::{cell::RefCell, rc::Rc, time::Duration};

use glclassic::app::{Event, prelude::*};

use crate::harness::{Script, bytes, count};

/// Writes down every call.
#[derive(Clone, Default)]
struct Diary(Rc<RefCell<Vec<String>>>);

impl Diary {
    fn note(&self, call: String) {
        self.0.borrow_mut().push(call);
    }

    fn started() -> (Self, Script) {
        let diary = Self::default();
        let script = Script::new(Box::new(diary.clone()));
        assert_eq!(diary.0.take(), ["init [400, 300]", "reshape 400 300 at 1", "display"]);
        (diary, script)
    }
}

impl Program for Diary {
    fn init(&mut self, _: &mut Gl, glut: &mut Glut) {
        glut.attach_menu(Button::Right, Menu::default().entry("Seven", 7));
        self.note(format!("init {}", glut.size()));
    }

    fn reshape(&mut self, _: &mut Gl, glut: &mut Glut, width: i32, height: i32) {
        self.note(format!("reshape {width} {height} at {}", glut.scale()));
    }

    fn display(&mut self, _: &mut Gl, _: &mut Glut) {
        self.note("display".into());
    }

    fn keyboard(&mut self, _: &mut Gl, glut: &mut Glut, key: Key) {
        match key {
            Key::Char('d') => glut.detach_menu(Button::Right),
            Key::Char('p') => (0..3).for_each(|_| glut.post_redisplay()),
            Key::Char('t') => {
                [(500, 2), (100, 1), (500, 3)].into_iter().for_each(|(ms, id)| glut.set_timer(ms, id))
            }
            Key::Char('0') => glut.set_timer(0, 0),
            Key::Char('i') => glut.set_idle(true),
            _ => self.note(format!("key {key:?}, shift {}", glut.modifiers() == Modifiers::SHIFT)),
        }
    }

    fn keyboard_up(&mut self, _: &mut Gl, _: &mut Glut, key: Key) {
        self.note(format!("key up {key:?}"));
    }

    fn mouse(&mut self, _: &mut Gl, _: &mut Glut, button: Button, down: bool, at: Vec2) {
        self.note(format!("mouse {button:?} {down} {at}"));
    }

    fn motion(&mut self, _: &mut Gl, _: &mut Glut, at: Vec2) {
        self.note(format!("motion {at}"));
    }

    fn passive_motion(&mut self, _: &mut Gl, _: &mut Glut, at: Vec2) {
        self.note(format!("passive {at}"));
    }

    fn wheel(&mut self, _: &mut Gl, _: &mut Glut, notches: f32, at: Vec2) {
        self.note(format!("wheel {notches} {at}"));
    }

    fn idle(&mut self, _: &mut Gl, glut: &mut Glut) {
        self.note(format!("idle {:.3}", glut.time()));
    }

    fn timer(&mut self, _: &mut Gl, glut: &mut Glut, value: i32) {
        self.note(format!("timer {value} at {:.2}", glut.time()));
        if value == 0 {
            glut.set_timer(0, 0);
        }
    }

    fn menu(&mut self, _: &mut Gl, _: &mut Glut, value: i32) {
        self.note(format!("menu {value}"));
    }
}

fn typed(character: char) -> [Event; 1] {
    [Event::KeyDown(Key::Char(character))]
}

#[test]
fn each_event_reaches_its_callback_and_none_displays_by_itself() {
    let (diary, mut script) = Diary::started();
    script.send(&[
        Event::KeyDown(Key::F(3)),
        Event::Modifiers(Modifiers::SHIFT),
        Event::KeyDown(Key::Char('A')),
    ]);
    script.send(&[Event::KeyUp(Key::F(3)), Event::Menu(7)]);
    assert_eq!(
        diary.0.take(),
        ["key F(3), shift false", "key Char('A'), shift true", "key up F(3)", "menu 7"]
    );
    script.drag(Button::Middle, [10.0, 20.0], [30.0, 40.0]);
    assert_eq!(
        diary.0.take(),
        ["passive [10, 20]", "mouse Middle true [10, 20]", "motion [30, 40]", "mouse Middle false [30, 40]"]
    );
    script.send(&[Event::Wheel(-2.0), Event::MouseDown(Button::Right), Event::MouseUp(Button::Right)]);
    assert_eq!(diary.0.take(), ["wheel -2 [30, 40]"], "the right button has a menu");
    script.send(&[Event::KeyDown(Key::Char('d')), Event::MouseDown(Button::Right)]);
    assert_eq!(diary.0.take().last().unwrap(), "mouse Right true [30, 40]");
    assert_eq!(script.runner.next_wake(), None);
}

#[test]
fn redisplays_merge_and_only_a_new_size_reshapes() {
    let (diary, mut script) = Diary::started();
    script.send(&typed('p'));
    assert_eq!(diary.0.take(), ["display"]);
    script.runner.resize(&mut script.gl, [400, 300], 1.0);
    script.runner.resize(&mut script.gl, [64, 32], 2.0);
    script.wait(100);
    assert_eq!(diary.0.take(), ["reshape 64 32 at 2", "display"]);
    assert_eq!(script.gl.size(), [64, 32]);
}

#[test]
fn timers_run_once_in_order() {
    let (diary, mut script) = Diary::started();
    script.send(&typed('t'));
    assert_eq!(script.runner.next_wake(), Some(Duration::from_millis(100)));
    script.wait(2000);
    assert_eq!(diary.0.take(), ["timer 1 at 0.10", "timer 2 at 0.50", "timer 3 at 0.50"]);
    assert_eq!(script.runner.next_wake(), None);
}

#[test]
fn idle_and_a_timer_without_delay_run_once_a_frame() {
    let (diary, mut script) = Diary::started();
    script.send(&[typed('i')[0], typed('0')[0]]);
    script.wait(30);
    assert_eq!(diary.0.take(), ["timer 0 at 0.02", "idle 0.017", "timer 0 at 0.03", "idle 0.030"]);
}

#[test]
fn hello_covers_exactly_the_middle_quarter() {
    let mut script = Script::scene("02/hello");
    let image = script.image();
    for (x, y, pixel) in image.enumerate_pixels() {
        let inside = (100..300).contains(&x) && (75..225).contains(&y);
        assert_eq!(pixel.0 == bytes(palette::ORANGE), inside, "({x}, {y})");
    }
    assert_eq!(image[(0, 0)].0, bytes(palette::BACKGROUND));

    for (knob, value) in [("color", "1,0,0"), ("change half-way", "on"), ("second_color", "#0000ff")] {
        script.set(knob, value);
    }
    assert_eq!([script.pixel(200, 224), script.pixel(200, 75)], [[254, 0, 1], [1, 0, 254]]);
}

#[test]
fn the_callbacks_scene_obeys_mouse_keys_wheel_menu_and_idle() {
    let mut script = Script::scene("02/callbacks");
    let [orange, background] = [palette::ORANGE, palette::BACKGROUND].map(bytes);
    // The wheel has a radius of 90 pixels, and its orange blade starts on the right.
    script.drag(Button::Left, [10.0, 10.0], [280.0, 200.0]);
    assert_eq!([script.pixel(365, 200), script.pixel(375, 200)], [orange, background]);
    script.send(&[Event::Wheel(2.0)]);
    assert_eq!(script.pixel(375, 200), orange);
    script.send(&[Event::KeyDown(Key::Right); 6]);
    assert_eq!([script.pixel(280, 260), script.pixel(340, 200)], [orange, bytes(palette::BLUE)]);
    script.send(&[Event::Menu(1)]);
    assert_eq!(script.pixel(340, 200), bytes(palette::GREEN));
    // A quarter turn a second brings the blade back.
    script.send(&typed(' '));
    script.wait(1000);
    assert_eq!(script.pixel(340, 200), orange);
}

#[test]
fn the_event_loop_says_what_ran_last() {
    let mut script = Script::scene("02/callbacks");
    let shows = |script: &Script, text| script.runner.text_boxes().iter().any(|it| it.text == text);
    assert!(shows(&script, "Ran last: reshape(400 × 300)"));
    script.send(&[Event::KeyDown(Key::Left); 2]);
    for text in ["Ran last: keyboard(Left)", "keyboard    2", "display     2", "glutSwapBuffers"] {
        assert!(shows(&script, text), "{text}");
    }
    script.set("buffers", "single");
    assert!(shows(&script, "glFlush"));
}

#[test]
fn new_buffers_get_a_whole_frame_even_when_drawing_slowly() {
    let mut script = Script::scene("02/callbacks");
    let whole = count(&script.image(), palette::BLUE);
    script.set("draw_slowly", "on");
    for buffers in ["single", "double"] {
        script.wait(300);
        script.set("buffers", buffers);
        assert_eq!(count(&script.image(), palette::BLUE), whole, "{buffers}");
    }
    script.wait(300);
    script.runner.resize(&mut script.gl, [400, 320], 1.0);
    script.wait(0);
    assert_eq!(count(&script.image(), palette::BLUE), whole);
}

#[test]
fn a_single_buffer_shows_unfinished_frames_and_a_double_one_does_not() {
    let blades_seen = |buffers| {
        let mut script = Script::scene("02/callbacks");
        script.drag(Button::Left, [0.0, 0.0], [300.0, 205.0]);
        script.set("buffers", buffers);
        script.set("draw_slowly", "on");
        let blade = 90.0 * 90.0 / 4.0;
        [550, 400, 300].map(|milliseconds| {
            script.wait(milliseconds);
            (count(&script.image(), palette::BLUE) as f32 / blade).round() as u32 + 1
        })
    };
    assert_eq!(blades_seen("single"), [4, 8, 2]);
    assert_eq!(blades_seen("double"), [8, 8, 8]);
}

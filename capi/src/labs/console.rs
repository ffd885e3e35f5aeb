//! `_kbhit` and `_getch`.

use std::mem;

use libc::{ECHO, ICANON, POLLIN, STDIN_FILENO, TCSANOW};

const ENTER: u8 = b'\r';

exports! {
    // Waits for a key and returns it, or else says whether one is waiting. Input that has ended gives Enter when
    // waited for, and no key otherwise, so that neither a prompt nor a loop that polls goes wrong.
    glclassic_console_key(waits: i32) -> i32 {
        let mut settings: libc::termios = mem::zeroed();
        let is_terminal = libc::tcgetattr(STDIN_FILENO, &mut settings) == 0;
        if is_terminal {
            libc::tcsetattr(STDIN_FILENO, TCSANOW, &libc::termios { c_lflag: settings.c_lflag & !(ICANON | ECHO), ..settings });
        }
        let (mut key, mut count, mut input) = (ENTER, 0, libc::pollfd { fd: STDIN_FILENO, events: POLLIN, revents: 0 });
        if waits != 0 {
            libc::read(STDIN_FILENO, (&raw mut key).cast(), 1);
        } else if libc::poll(&mut input, 1, 0) > 0 {
            libc::ioctl(STDIN_FILENO, libc::FIONREAD, &mut count);
        }
        if is_terminal {
            libc::tcsetattr(STDIN_FILENO, TCSANOW, &settings);
        }
        if waits == 0 { (count > 0).into() } else if key == b'\n' { ENTER.into() } else { key.into() }
    }
}

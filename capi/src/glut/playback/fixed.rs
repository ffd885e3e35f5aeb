//! The clocks and random seeds of a program that is being marked. The marker has the linker send the program's calls of
//! each function here, so the driver keeps the real ones. Pointers are as their namesakes in C require.

use std::{
    ffi::{c_int, c_uint, c_void},
    time::Duration,
};

use libc::{clock_t, time_t, timespec, timeval};

use super::clock;
use crate::series::SCHEDULE;

/// 10:08:37 on 15 January 2020, so that the hands of a drawn clock stand apart.
const START: Duration = Duration::from_secs(1_579_082_917);

fn date() -> Duration {
    START + clock::read()
}

/// A seed from the clock becomes the one that a program has without `srand`, so that the two draw alike. Any other
/// moves with that, so that the marker can find what is left to chance.
fn seed(seed: c_uint) {
    let is_time = u64::from(seed).abs_diff(START.as_secs()) < 1000;
    // SAFETY: the call takes no pointer.
    unsafe {
        libc::srand(SCHEDULE.as_ref().map_or(1, |it| it.seed).wrapping_add(if is_time {
            0
        } else {
            seed.wrapping_sub(1)
        }))
    }
}

fn sleep(time: Duration) -> c_int {
    clock::sleep(time);
    0
}

exports! {
    __wrap_time(out: *mut time_t) -> time_t {
        let seconds = date().as_secs() as time_t;
        out.as_mut().map_or(seconds, |out| { *out = seconds; seconds })
    }

    __wrap_gettimeofday(out: *mut timeval, _zone: *mut c_void) -> c_int {
        let now = date();
        out.write(timeval { tv_sec: now.as_secs() as _, tv_usec: now.subsec_micros().into() });
        0
    }

    __wrap_clock_gettime(kind: c_int, out: *mut timespec) -> c_int {
        let now = if kind == libc::CLOCK_REALTIME { date() } else { clock::read() };
        out.write(timespec { tv_sec: now.as_secs() as _, tv_nsec: now.subsec_nanos().into() });
        0
    }

    __wrap_clock() -> clock_t { clock::read().as_micros() as clock_t }
    __wrap__ZNSt6chrono3_V212system_clock3nowEv() -> i64 { date().as_nanos() as i64 }
    __wrap__ZNSt6chrono3_V212steady_clock3nowEv() -> i64 { clock::read().as_nanos() as i64 }

    __wrap_sleep(seconds: c_uint) -> c_int { sleep(Duration::from_secs(seconds.into())) }
    __wrap_usleep(micros: c_uint) -> c_int { sleep(Duration::from_micros(micros.into())) }
    __wrap_nanosleep(time: *const timespec, _left: *mut timespec) -> c_int {
        sleep(Duration::new(((*time).tv_sec as u32).into(), (*time).tv_nsec as u32))
    }

    __wrap_srand(number: c_uint) { seed(number) }
    __wrap_srandom(number: c_uint) { seed(number) }
    __wrap_arc4random() -> c_int { libc::rand() }
    __wrap__ZNSt13random_device9_M_getvalEv(_device: *mut c_void) -> c_int { libc::rand() }
}

//! What `GetProcAddress` gives for a GL call that only the driver has.
//!
//! A program may ask at any time, and use the answer with any context. Under one of ours, the driver's function would
//! change the host behind our back. So the program gets a trampoline, which leads there only while the current context
//! is the driver's own. It does not know its call's arguments and must leave them in place, which takes assembly.

use std::{
    arch::naked_asm,
    collections::BTreeMap,
    ffi::{CStr, c_void},
    sync::{Mutex, OnceLock},
};

use super::{binding, lock};

/// There are more of them than the Khronos registry has calls.
const COUNT: usize = 4096;
/// The distance from one trampoline to the next.
const BYTES: usize = 16;

/// The name and the driver's function of each trampoline that has been given out.
static CALLS: [OnceLock<(&str, usize)>; COUNT] = [const { OnceLock::new() }; _];

/// Each trampoline jumps to `forward` with an address within itself, which identifies it.
#[unsafe(naked)]
extern "C" fn trampolines() {
    #[cfg(target_arch = "x86_64")]
    naked_asm!(".rept {}", ".balign {}", "lea r11, [rip]", "jmp {}", ".endr", const COUNT, const BYTES, sym forward);
    #[cfg(target_arch = "aarch64")]
    naked_asm!(".rept {}", ".balign {}", "adr x17, .", "b {}", ".endr", const COUNT, const BYTES, sym forward);
}

/// Asks for the `destination`, and goes there with the registers of the arguments as they came.
#[unsafe(naked)]
extern "C" fn forward() {
    #[cfg(target_arch = "x86_64")]
    naked_asm!(
        ".irp register, rdi, rsi, rdx, rcx, r8, r9", "push \\register", ".endr",
        "sub rsp, 72",
        ".irp at, 0, 1, 2, 3, 4, 5, 6, 7", "movsd qword ptr [rsp + 8 * \\at], xmm\\at", ".endr",
        "mov rdi, r11",
        "call {}",
        ".irp at, 0, 1, 2, 3, 4, 5, 6, 7", "movsd xmm\\at, qword ptr [rsp + 8 * \\at]", ".endr",
        "add rsp, 72",
        ".irp register, r9, r8, rcx, rdx, rsi, rdi", "pop \\register", ".endr",
        "jmp rax",
        sym destination,
    );
    #[cfg(target_arch = "aarch64")]
    naked_asm!(
        "str x30, [sp, -144]!",
        ".irp at, 0, 1, 2, 3, 4, 5, 6, 7", "str x\\at, [sp, 16 + 8 * \\at]", "str d\\at, [sp, 80 + 8 * \\at]", ".endr",
        "mov x0, x17",
        "bl {}",
        "mov x17, x0",
        ".irp at, 0, 1, 2, 3, 4, 5, 6, 7", "ldr x\\at, [sp, 16 + 8 * \\at]", "ldr d\\at, [sp, 80 + 8 * \\at]", ".endr",
        "ldr x30, [sp], 144",
        "br x17",
        sym destination,
    );
}

fn first_trampoline() -> usize {
    (trampolines as *const c_void as usize).next_multiple_of(BYTES)
}

extern "C" fn destination(within_trampoline: usize) -> usize {
    extern "C" fn nothing() -> usize {
        0
    }
    match CALLS[(within_trampoline - first_trampoline()) / BYTES].get() {
        Some(&(_, function)) if binding::is_driver_context() => return function,
        Some(&(name, _)) => crate::gl::not_built(name),
        None => {}
    }
    nothing as *const c_void as usize
}

/// Returns `None` once all trampolines are taken.
pub(super) fn trampoline(name: &CStr, function: *const c_void) -> Option<*const c_void> {
    static NUMBERS: Mutex<BTreeMap<&str, usize>> = Mutex::new(BTreeMap::new());
    let (name, mut numbers) = (name.to_str().ok()?, lock(&NUMBERS));
    let number = numbers.get(name).copied().unwrap_or(numbers.len());
    let (name, _) = CALLS.get(number)?.get_or_init(|| (name.to_owned().leak(), function as usize));
    numbers.insert(name, number);
    Some((first_trampoline() + number * BYTES) as *const c_void)
}

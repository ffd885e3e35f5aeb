//! Gives a program's contexts the doctor or the inspector, if `glclassic run` was asked for one.

use std::env;

use glclassic::{Gl, inspector::window::inspect_in_window, testing::Api};

use super::platform::HostApi;

const VARIABLE: &str = glclassic::playback::WATCHER_VARIABLE;

pub(super) fn are_wanted() -> bool {
    env::var_os(VARIABLE).is_some()
}

/// Comes when a context has got its first surface.
pub(super) fn attach(gl: &mut Gl, api: HostApi) {
    match env::var(VARIABLE).as_deref() {
        Ok("doctor") => gl.set_doctor(true),
        Ok("inspector") => match api {
            HostApi::Core => inspect_in_window(gl, Api::Core),
            HostApi::Es => inspect_in_window(gl, Api::Gles),
        },
        _ => {}
    }
}

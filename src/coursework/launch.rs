//! `glclassic run`: starts a program that finds our library where it looks for libGL, GLU and GLUT.

use std::{
    env,
    error::Error,
    ffi::OsString,
    os::unix::process::CommandExt,
    process::{Command, ExitCode},
};

use clap::Args;

use super::{bypass::LoadMonitor, library, links, supervise::Supervision};
use crate::{platform::Api, playback::DEBUG_TOOL_VARIABLE};

#[derive(Args)]
pub struct Launch {
    /// Use the system's GLUT and GLU, and not ours
    #[arg(long, conflicts_with = "events")]
    pub system_glut: bool,
    /// Turn off the doctor, which programs built with `cc` have by default
    #[arg(long, conflicts_with_all = ["doctor", "inspect"])]
    pub no_doctor: bool,
    #[command(flatten)]
    pub supervision: Supervision,
    /// The program and its arguments
    #[arg(required = true, trailing_var_arg = true, value_name = "PROGRAM")]
    pub command: Vec<OsString>,
}

/// Unless the program has to be watched, this process becomes it, so that its streams, signals and exit
/// status are the program's.
pub fn launch(
    options: &Launch,
    api: Option<Api>,
    debug_tool: Option<&str>,
    language: &str,
) -> Result<ExitCode, Box<dyn Error>> {
    let mut command = Command::new(&options.command[0]);
    command.args(&options.command[1..]);
    let folder = links::link_folder(&library::find()?, !options.system_glut)?;
    prepend(&mut command, "LD_LIBRARY_PATH", folder.into());
    if options.system_glut {
        prepend(&mut command, "LD_PRELOAD", links::system_glut()?.into());
    }
    command.envs(api.map(|api| (Api::VARIABLE, api.name())));
    // A capture carries the doctor's findings.
    let debug_tool = debug_tool.or(options.no_doctor.then_some("none"));
    let debug_tool = debug_tool.or(options.supervision.capture.as_ref().map(|_| "doctor"));
    command.envs(debug_tool.map(|name| (DEBUG_TOOL_VARIABLE, name)));
    command.env(crate::words::Language::VARIABLE, language);
    // PyOpenGL 4 takes our export of `glDebugMessageCallback` to mean that GL_KHR_debug works. This is its switch.
    command.env("PYOPENGL_ERROR_DEBUG_OUTPUT", "0");
    if options.supervision.is_wanted() {
        return options.supervision.run(&mut command);
    }
    LoadMonitor::new(options.command[0].as_ref()).detach();
    let error = command.exec();
    // SAFETY: the call takes no pointer. `exec` has made a closed pipe fatal, as the program would expect.
    unsafe { libc::signal(libc::SIGPIPE, libc::SIG_IGN) };
    Err(format!("cannot run {}: {error}", options.command[0].display()).into())
}

fn prepend(command: &mut Command, variable: &str, mut list: OsString) {
    // An empty entry would stand for the working directory.
    if let Some(rest) = env::var_os(variable).filter(|rest| !rest.is_empty()) {
        list.extend([":".into(), rest]);
    }
    command.env(variable, list);
}

//! The GLSL front end without a context: what it accepts, what it says, and where it stops.

mod limits;
mod messages;
mod validity;

use glclassic::{
    ShaderStage,
    glsl::{self, Message},
};

fn fragment(text: &str) -> Vec<Message> {
    glsl::check(&[(ShaderStage::Fragment, "a.frag", text)])
}

/// The one thing that is wrong with a fragment shader.
#[track_caller]
fn only_message(text: &str) -> Message {
    let [message] = fragment(text).try_into().unwrap_or_else(|all| panic!("{text:.200}: {all:#?}"));
    message
}

//! What watches a program from outside the state machine: the doctor, the recorder and the replay.

mod constants;
pub(crate) mod doctor;
pub(crate) mod measure;
pub(crate) mod recording;
pub(crate) mod replay;
pub(crate) mod setters;

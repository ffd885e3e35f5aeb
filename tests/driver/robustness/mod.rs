//! Wrong, rare and random calls, and the means by which they are judged.

mod diagnostics;
mod every_call;
mod interruptions;
mod judging;
mod memory;
mod random;

//! What batches, cached pipelines and queued draws must get right, and what they cost.

mod costs;
mod draws;
mod invariance;
mod per_object;
mod repeats;
mod switching;

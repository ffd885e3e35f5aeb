//! What comes before and after each primitive: finding its pipeline, and ending the batch.

pub(crate) mod build_pipeline;
pub(crate) mod cpu_path;
pub(crate) mod flush;
pub(crate) mod per_object;
pub(crate) mod pipeline_cache;
pub(crate) mod pipeline_key;
pub(crate) mod prepare;
pub(crate) mod shadow_maps;
pub(crate) mod textures;

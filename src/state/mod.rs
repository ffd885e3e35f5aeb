//! GL's state as plain data. Nothing here validates, draws or knows the host.

#[macro_use]
mod rows;

mod attributes;
mod client;
mod current;
mod evaluators;
mod fragment;
mod lighting;
// Only the inspector reads the titles.
mod listing;
mod matrices;
// Only the state panel sets any.
mod overrides;
mod pixel_mode;
mod raster;
mod stencil;
mod texture_object;
mod texture_unit;

pub(crate) use attributes::Attributes;
pub(crate) use client::{Array, Client};
pub(crate) use current::{Attribute, AttributeSet, Current, RasterPosition};
pub(crate) use evaluators::{ActiveMap, Evaluator, Grid, Map, Maps, Shape};
pub(crate) use fragment::{DrawBuffers, Fraction, only};
pub(crate) use lighting::{LightSource, Lighting, Material};
pub(crate) use listing::listing;
pub(crate) use matrices::{Matrices, Stack, normal_matrix, normal_scale, transform_normal};
pub(crate) use overrides::{Overrides, StateKey};
pub(crate) use pixel_mode::{PixelMaps, PixelMode};
pub(crate) use raster::{Line, Polygon, Viewport};
pub(crate) use rows::Rows;
pub(crate) use stencil::StencilSide;
pub(crate) use texture_object::{Level, TexParams, Texture};
pub(crate) use texture_unit::{Combiner, TexEnv};

/// All the state of one context, apart from its objects.
#[derive(Clone, Debug, Default)]
pub(crate) struct State {
    pub attributes: Attributes,
    pub matrices: Matrices,
    pub client: Client,
    pub pixel_maps: PixelMaps,
    pub maps: Maps,
}

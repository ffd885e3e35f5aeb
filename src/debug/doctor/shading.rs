//! Mistakes with lights, normals, colours and textures.

use glam::{Vec3, Vec4};

use super::{CallSite, CheckContext};
use crate::{
    gl::command::Command,
    state::{Attribute, AttributeSet, Lighting, Material},
    types::*,
};

/// A normal's length may be off by this factor before it shows.
const SLACK: f32 = 1.25;

#[derive(Default)]
pub(crate) struct Shading {
    /// Whether the draw has a normal of its own, or one that was set between draws on purpose.
    own_normal: bool,
    standing_normal: bool,
    /// For each `glPushAttrib`, whether its pop brings such a normal back.
    pushed_normals: Vec<bool>,
    /// Whether a colour has been given since the last draw.
    new_color: bool,
    /// Whether the program has ever given texture coordinates, and ever switched texturing on or off.
    has_coords: bool,
    knows_switch: bool,
    /// This frame's first draws that have no light, and that have a texture which is off.
    unlit: Option<CallSite>,
    untextured: Option<(CallSite, u32)>,
    has_light: bool,
}

impl Shading {
    pub fn new(from_start: bool) -> Self {
        Self {
            standing_normal: !from_start,
            has_coords: !from_start,
            knows_switch: !from_start,
            ..Self::default()
        }
    }

    pub fn supplied(&mut self, attributes: AttributeSet) {
        let has = |attribute| attributes.position(attribute).is_some();
        if has(Attribute::NORMAL) {
            (self.own_normal, self.standing_normal) = (true, false);
        }
        self.new_color |= has(Attribute::COLOR);
        self.has_coords |= has(Attribute::TEX_COORD);
    }

    pub fn call(&mut self, check: &CheckContext, command: &Command) {
        use Command::*;
        match command {
            Normal { .. } => (self.own_normal, self.standing_normal) = (true, check.machine.open.is_none()),
            PushAttrib { mask } => {
                self.pushed_normals.truncate(check.machine.own.attrib_stack.depth());
                self.pushed_normals.push(self.standing_normal && mask.contains(AttribMask::CURRENT));
            }
            PopAttrib {} => self.standing_normal |= self.pushed_normals.pop().unwrap_or(false),
            Color { .. } => self.new_color = true,
            // That colour was meant for text.
            RasterPos { .. } | WindowPos { .. } => self.new_color = false,
            TexCoord { .. } | MultiTexCoord { .. } => self.has_coords = true,
            // Maps may make both.
            Map1 { .. } | Map2 { .. } => self.has_coords = true,
            EvalMesh2 { .. } | EvalCoord2 { .. } | EvalPoint2 { .. } => self.own_normal = true,
            Enable { capability } | Disable { capability } => {
                self.knows_switch |= TextureTarget::from_raw(capability.raw()).is_some();
            }
            UseProgram { program } => self.knows_switch |= *program != 0,
            DrawArrays { .. } | DrawElements { .. } => {
                self.supplied(
                    check.machine.state.client.arrays.enabled().map(|(attribute, _)| attribute).collect(),
                );
            }
            _ => {}
        }
    }

    pub fn draw(&mut self, check: &mut CheckContext) {
        let machine = &*check.machine;
        let (is_fixed, attributes) = (machine.own.program == 0, &machine.state.attributes);
        let has_colors = machine.chosen_draw_buffers().iter().any(|&buffer| buffer != ColorBuffer::None);
        let is_seen =
            has_colors && attributes.color.write_mask[0] && machine.own.selection.mode == RenderMode::Render;
        let (is_lit, is_solid) =
            (attributes.lighting.enabled, machine.pipeline.topology == Topology::Triangles);
        if let Some(&first) = machine.batch.latest_vertices().first().filter(|_| is_seen && is_fixed) {
            if is_lit && self.check_lights(check) && is_solid {
                self.check_normals(check, first[1].truncate());
            }
            self.check_color(check, first[2]);
            self.check_texture(check);
        }
        (self.own_normal, self.new_color) = (false, false);
    }

    /// Says whether the direction of the normals matters.
    fn check_lights(&mut self, check: &mut CheckContext) -> bool {
        let lighting = &check.machine.state.attributes.lighting;
        let mut lights = Light::ALL.iter().zip(&lighting.lights).filter(|(_, source)| source.enabled);
        let is_black = |color: Color| color.0.truncate() == Vec3::ZERO;
        let is_directed =
            lights.clone().any(|(_, source)| !is_black(source.diffuse) || !is_black(source.specular));
        // Scenes that glow, and passes that add only the ambient light, have no use for a light.
        self.has_light |= is_directed
            || lights.clone().any(|(_, source)| !is_black(source.ambient))
            || lighting.ambient != Lighting::default().ambient
            || !is_black(lighting.materials[0].emission);
        if lights.next().is_none_or(|(&light, _)| light != Light::L0) {
            self.unlit.get_or_insert(check.site);
        }
        is_directed
    }

    fn check_normals(&self, check: &mut CheckContext, normal: Vec3) {
        let (machine, transform) = (&*check.machine, check.machine.state.attributes.transform);
        let modelview = machine.state.matrices.modelview.top;
        if !self.own_normal && !self.standing_normal && check.seeks(Mistake::NoNormals) {
            let drawn = machine.batch.latest();
            let lies_across = |corners: &[u32; 3]| {
                let [a, b, c] = corners.map(|vertex| drawn.vertices[vertex as usize][0].truncate());
                (b - a)
                    .cross(c - a)
                    .try_normalize()
                    .is_some_and(|face| face.dot(normal.normalize_or_zero()).abs() < 0.3)
            };
            if drawn.indices.as_chunks().0.iter().any(lies_across) {
                let reason =
                    format_args!("these polygons are lit with the normal {normal}, which is not theirs");
                return check.report(Mistake::NoNormals, reason, "Call glNormal3f for each face or vertex");
            }
        }
        let key = &machine.pipeline.key;
        let is_normalized = transform.normalize || (key.shadows().is_some() && !key.features.flat);
        // A matrix that flattens, as for a planar shadow, has no normals to keep.
        if is_normalized || modelview.determinant().abs() < 1e-12 || modelview.row(3) != Vec4::W {
            return;
        }
        let is_off = |length: f32| length > 0.0 && !(1.0 / SLACK..=SLACK).contains(&length);
        let (given, length) =
            (normal.length(), check.machine.state.attributes.eye_normal(&modelview, normal).length());
        if is_off(length) && is_off(given) {
            let reason = format_args!("a normal has the length {given:.2}, which scales the light on it");
            check.report(
                Mistake::LongNormals,
                reason,
                "Give normals of length 1, or call glEnable(GL_NORMALIZE)",
            );
        } else if is_off(length) {
            let reason =
                format_args!("the modelview matrix scales the normals, and so the light, by {length:.2}");
            check.report(Mistake::ScaledNormals, reason, "Call glEnable(GL_NORMALIZE)");
        }
    }

    fn check_color(&self, check: &mut CheckContext, color: Vec4) {
        let attributes = &check.machine.state.attributes;
        let (lighting, blend) = (&attributes.lighting, &attributes.color);
        let takes_color = !lighting.enabled || lighting.color_material;
        let alpha = if takes_color { color.w } else { lighting.materials[0].diffuse.0.w };
        let copies = (blend.source, blend.destination, blend.equation)
            == (BlendFactor::One, BlendFactor::Zero, BlendEquation::Add);
        let is_unblended = blend.blend && copies && alpha > 0.0 && alpha < 1.0;
        // White and grey are near enough to the default material.
        let has_hue = color.truncate().max_element() - color.truncate().min_element() > 0.1;
        if !takes_color && self.new_color && has_hue && lighting.materials[0] == Material::default() {
            let reason = "under lighting the colour is ignored, and the material is still the default grey";
            check.report(Mistake::ColorIgnored, reason, "Call glEnable(GL_COLOR_MATERIAL), or glMaterialfv");
        }
        if is_unblended {
            let reason = format_args!(
                "the alpha of {alpha} is ignored, for the blend factors are still the default ones"
            );
            check.report(
                Mistake::NoBlendFunc,
                reason,
                "Call glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA)",
            );
        }
    }

    fn check_texture(&mut self, check: &mut CheckContext) {
        let machine = &mut *check.machine;
        let (unit, sprites) =
            (&machine.state.attributes.texturing.units[0], machine.state.attributes.point.sprite);
        let name = unit.bound[TextureTarget::Texture2D.index()];
        if self.has_coords && !self.knows_switch && self.untextured.is_none() {
            let mut objects = machine.shared.lock();
            let has_image =
                objects.bound(&mut machine.own.textures, TextureTarget::Texture2D, name).texture.level(0, 0);
            self.untextured = has_image.map(|_| (check.site, name));
        }
        let is_drawn = machine.textures_in_use[0].as_ref().is_some_and(|texture| texture.base.size != [1; 3]);
        if is_drawn && unit.is_enabled() && !self.has_coords && unit.generated() == [None; 4] && !sprites {
            let reason = "every vertex has the same texture coordinate, so the texture shows as one colour";
            check.report(
                Mistake::NoTexCoords,
                reason,
                "Call glTexCoord2f before each vertex, or gluQuadricTexture",
            );
        }
    }

    pub fn end_frame(&mut self, check: &mut CheckContext) {
        if let Some((site, name)) = self.untextured.take().filter(|_| !self.knows_switch) {
            let reason = format_args!("texture {name} is bound and has coordinates, but texturing is off");
            check.report_at(site, Mistake::TextureDisabled, reason, "Call glEnable(GL_TEXTURE_2D)");
        }
        // A program that has had light may switch it off.
        let Some(site) = self.unlit.take().filter(|_| !self.has_light) else { return };
        let lights = &check.machine.state.attributes.lighting.lights;
        match Light::ALL.iter().zip(lights).find(|(_, source)| source.enabled) {
            Some((light, _)) => check.report_at(
                site,
                Mistake::BlackLight,
                format_args!("{light} is on, but is black, as all lights but the first start out"),
                "Give it a colour with glLightfv and GL_DIFFUSE",
            ),
            None => {
                let reason = "lighting is on, but no light is, so all is dark grey";
                check.report_at(site, Mistake::NoLight, reason, "Call glEnable(GL_LIGHT0)");
            }
        }
    }
}

//! A material as the knobs describe it, for the CPU and for `glsl/materials/material.glsl`.

use glclassic::{
    app::prelude::*,
    cg::brdf::{BlinnPhong, Brdf, CookTorrance, Distribution, Fresnel, Lambert, Masking, Phong, Ward},
};

/// The shader's functions, up to `f(material, wo, wi)`.
pub const GLSL: &str = concat!(
    include_str!("../../glsl/materials/brdf.glsl"),
    include_str!("../../glsl/materials/fresnel.glsl"),
    include_str!("../../glsl/materials/material.glsl"),
);

/// In the order of the shader's constants.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Model {
    Lambert,
    Phong,
    BlinnPhong,
    CookTorrance,
    Ward,
}

pub const MODELS: [(&str, Model); 5] = [
    ("Lambert", Model::Lambert),
    ("Phong", Model::Phong),
    ("Blinn-Phong", Model::BlinnPhong),
    ("Cook-Torrance", Model::CookTorrance),
    ("Ward", Model::Ward),
];

pub const METALS: [(&str, Fresnel); 4] = [
    ("gold", Fresnel::GOLD),
    ("copper", Fresnel::COPPER),
    ("aluminium", Fresnel::ALUMINIUM),
    ("iron", Fresnel::IRON),
];

/// Sets the uniforms `eta` and `k`, with a prefix to their names. An insulator has k = 0.
pub fn set_index(gl: &mut Gl, prefix: &str, fresnel: Fresnel) {
    let (eta, k) = match fresnel {
        Fresnel::Conductor { eta, k } => (eta, k),
        Fresnel::Dielectric(eta) => (Vec3::splat(eta), Vec3::ZERO),
        _ => unreachable!("the knobs offer only exact terms"),
    };
    gl.set_uniform(&format!("{prefix}eta"), eta);
    gl.set_uniform(&format!("{prefix}k"), k);
}

#[derive(Clone, Copy, Debug)]
pub struct Surface {
    pub model: Model,
    /// It is either `metal`, or a plastic of `color`.
    pub metallic: bool,
    pub metal: Fresnel,
    pub color: Vec3,
    pub roughness: f32,
    /// Ward's roughness across the grooves, over that along them.
    pub anisotropy: f32,
    pub distribution: Distribution,
    pub masking: Masking,
    pub schlick: bool,
}

impl Default for Surface {
    fn default() -> Self {
        Self {
            model: Model::CookTorrance,
            metallic: true,
            metal: Fresnel::GOLD,
            color: vec3(0.62, 0.1, 0.12),
            roughness: 0.1,
            anisotropy: 5.0,
            distribution: Distribution::Ggx,
            masking: Masking::Smith,
            schlick: false,
        }
    }
}

impl Surface {
    pub fn knobs(&mut self, knobs: &mut Knobs) {
        knobs.choice("model", &mut self.model, &MODELS);
        knobs.choice("material", &mut self.metallic, &[("metal", true), ("plastic", false)]);
        knobs.choice("metal", &mut self.metal, &METALS);
        knobs.color("plastic", &mut self.color);
        knobs.log_slider("roughness", &mut self.roughness, 0.03..=1.0);
        knobs.log_slider("anisotropy", &mut self.anisotropy, 0.1..=10.0);
        knobs.heading("Cook-Torrance");
        let distributions = [("GGX", Distribution::Ggx), ("Beckmann", Distribution::Beckmann)];
        knobs.choice("D", &mut self.distribution, &distributions);
        knobs.choice(
            "G",
            &mut self.masking,
            &[("Smith", Masking::Smith), ("V cavities", Masking::VCavities)],
        );
        knobs.choice("F", &mut self.schlick, &[("exact", false), ("Schlick", true)]);
    }

    fn fresnel(&self) -> Fresnel {
        if self.metallic { self.metal } else { Fresnel::GLASS }
    }

    /// The diffuse and the specular colour. A metal's is all in its highlight, and a plastic's lies below a
    /// faint white one.
    fn colors(&self) -> (Vec3, Vec3) {
        let (f0, body) = (self.fresnel().reflectance(1.0), self.color.powf(2.2));
        match (self.model, self.metallic) {
            (Model::Lambert, true) => (f0, f0),
            (_, true) => (Vec3::ZERO, f0),
            (Model::Lambert | Model::CookTorrance, false) => (body, f0),
            (_, false) => (body * (1.0 - f0), f0),
        }
    }

    fn alpha(&self) -> Vec2 {
        let stretch = if self.model == Model::Ward { self.anisotropy.sqrt() } else { 1.0 };
        self.roughness * vec2(1.0 / stretch, stretch)
    }

    /// The shader's twin.
    pub fn brdf(&self) -> Box<dyn Brdf> {
        let ((diffuse, specular), exponent) = (self.colors(), 2.0 / self.roughness.powi(2));
        match self.model {
            Model::Lambert => Box::new(Lambert { albedo: diffuse }),
            Model::Phong => Box::new(Phong { diffuse, specular, exponent: exponent / 4.0 }),
            Model::BlinnPhong => Box::new(BlinnPhong { diffuse, specular, exponent }),
            Model::Ward => Box::new(Ward { diffuse, specular, alpha: self.alpha() }),
            Model::CookTorrance => {
                let mut model = CookTorrance::plastic(diffuse, self.roughness);
                model.fresnel = if self.schlick { self.fresnel().schlick() } else { self.fresnel() };
                (model.distribution, model.masking) = (self.distribution, self.masking);
                Box::new(model)
            }
        }
    }

    /// Hands it to the program in use.
    pub fn set_uniforms(&self, gl: &mut Gl) {
        let (diffuse, specular) = self.colors();
        gl.set_uniform("material.model", self.model as i32);
        gl.set_uniform("material.diffuse", diffuse);
        gl.set_uniform("material.specular", specular);
        gl.set_uniform("material.alpha", self.alpha());
        gl.set_uniform("material.ggx", self.distribution == Distribution::Ggx);
        gl.set_uniform("material.smith", self.masking == Masking::Smith);
        gl.set_uniform("material.schlick", self.schlick);
        set_index(gl, "material.", self.fresnel());
    }
}

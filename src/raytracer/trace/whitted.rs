//! Whitted's recursive ray tracer (1980): GL's lighting, plus shadow rays, mirrors and glass.

use std::sync::Arc;

use glam::{Vec3, Vec4};

use super::{Finish, Lighting, Sampler, Sequence, Tracer, World, refract, world::SurfaceHit};
use crate::{
    math::{Lamp, Material},
    raytracer::{
        Ray, brdf,
        brdf::{BlinnPhong, Brdf, Fresnel},
    },
};

/// A ray that adds less than this to its pixel is not cast.
const NEGLIGIBLE: f32 = 0.002;
/// A shadow ray cannot bend, so each surface of glass only dims it to this share.
const THROUGH_GLASS: f32 = 0.7;

/// Why a ray was cast.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RayKind {
    /// It comes from the camera.
    Primary,
    /// It leaves a mirror or glass on the side of its parent.
    Reflected,
    /// It is bent by Snell's law.
    Refracted,
    /// It gathers indirect light.
    Scattered,
    /// It looks for a lamp, and reaches it.
    Lit,
    /// It looks for a lamp, and is stopped.
    Shadowed,
}

/// One ray of a pixel's tree.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Segment {
    /// Why it was cast.
    pub kind: RayKind,
    /// How many ancestors it has.
    pub depth: u32,
    /// Its direction has length 1.
    pub ray: Ray,
    /// Where it ends, which may be at infinity.
    pub length: f32,
    /// The share of the pixel's colour that depends on it.
    pub weight: f32,
}

/// A tracer of surfaces that GL could draw. With no shadows and no depth, it draws what GL does.
#[derive(Clone)]
#[non_exhaustive]
pub struct Whitted {
    /// What it traces.
    pub world: Arc<World<Finish>>,
    /// The colour of rays that meet nothing.
    pub background: Vec3,
    /// Whether shadow rays are cast; by default they are.
    pub shadows: bool,
    /// How many generations of rays may follow the first; 5 by default.
    pub depth: u32,
    /// Whether the ambient term gives way to a random ray, which brings either the ambient light or that of
    /// the surface in its way. Whitted had no such rays, and by default there are none.
    pub indirect: bool,
}

/// Traces the tree of rays of one sample, and hands each ray to `log`.
struct Walk<'a, Log> {
    tracer: &'a Whitted,
    sampler: &'a mut Sampler,
    log: Log,
}

/// Where a ray stands in its tree.
#[derive(Clone, Copy)]
struct Branch {
    kind: RayKind,
    depth: u32,
    weight: f32,
}

impl Branch {
    const ROOT: Self = Self { kind: RayKind::Primary, depth: 0, weight: 1.0 };

    fn child(self, kind: RayKind, share: f32) -> Self {
        Self { kind, depth: self.depth + 1, weight: self.weight * share }
    }

    fn segment(self, ray: Ray, length: f32) -> Segment {
        Segment { kind: self.kind, depth: self.depth, ray, length, weight: self.weight }
    }
}

impl Whitted {
    /// A tracer with the defaults.
    pub fn new(world: impl Into<Arc<World<Finish>>>, background: Vec3) -> Self {
        Self { world: world.into(), background, shadows: true, depth: 5, indirect: false }
    }

    fn layers(&self, ray: Ray, far: f32) -> impl Iterator<Item = SurfaceHit<'_, Finish>> {
        self.world.layers(ray, far, |finish| finish.wins_ties)
    }

    /// All rays that one leads to, each before its children.
    pub fn tree(&self, ray: Ray) -> Vec<Segment> {
        let (mut tree, sampler) = (Vec::new(), &mut Sampler::new(Sequence::Random, 0, 0));
        Walk { tracer: self, sampler, log: |segment| tree.push(segment) }.trace(
            ray,
            f32::INFINITY,
            Branch::ROOT,
        );
        tree
    }
}

impl Tracer for Whitted {
    fn radiance(&self, ray: Ray, far: f32, sampler: &mut Sampler) -> Vec3 {
        let (color, clear) = Walk { tracer: self, sampler, log: |_| {} }.trace(ray, far, Branch::ROOT);
        color + clear * self.background
    }
}

/// The index behind a surface of glass over that before it, and the share that it reflects.
fn boundary(hit: &SurfaceHit<Finish>, cosine: f32) -> Option<(f32, f32)> {
    let eta = hit.surface.glass.map(|index| if hit.is_front { index } else { index.recip() })?;
    Some((eta, Fresnel::Dielectric(eta).reflectance(cosine).x))
}

impl<Log: FnMut(Segment)> Walk<'_, Log> {
    /// The colour of the surfaces along a ray, and the share of the background that shows through them.
    fn trace(&mut self, ray: Ray, far: f32, branch: Branch) -> (Vec3, f32) {
        let mut hits = self.tracer.layers(ray, far).peekable();
        (self.log)(branch.segment(ray, hits.peek().map_or(far, |hit| hit.t)));
        let (mut color, mut clear) = (Vec3::ZERO, 1.0);
        for hit in hits {
            let (own, behind) = hit.shares();
            if own > 0.0 {
                let branch = Branch { weight: branch.weight * clear * own, ..branch };
                color += clear * own * self.shade(&hit, -ray.direction, branch);
            }
            clear *= behind;
            if clear < NEGLIGIBLE {
                break;
            }
        }
        (color, clear)
    }

    fn may_cast(&self, child: Branch) -> bool {
        child.depth <= self.tracer.depth && child.weight >= NEGLIGIBLE
    }

    /// What a reflected or refracted ray adds.
    fn follow(&mut self, ray: Ray, parent: Branch, kind: RayKind, share: f32) -> Vec3 {
        if !self.may_cast(parent.child(kind, share)) {
            return Vec3::ZERO;
        }
        let (color, clear) = self.trace(ray, f32::INFINITY, parent.child(kind, share));
        share * (color + clear * self.tracer.background)
    }

    /// The colour of a point, seen from the direction `v`.
    fn shade(&mut self, hit: &SurfaceHit<Finish>, v: Vec3, branch: Branch) -> Vec3 {
        let finish = hit.surface;
        let (primary, highlights) = match &finish.lighting {
            Some(lighting) => self.illuminate(hit, lighting, v, branch),
            None => (hit.color, Vec3::ZERO),
        };
        let mut color = (hit.textured(primary).truncate() + highlights).min(Vec3::ONE);

        let (n, mut mirrored) = (hit.normal_towards(v), finish.mirror);
        if let Some((eta, reflectance)) = boundary(hit, v.dot(n)) {
            mirrored += reflectance;
            if let Some(bent) = refract(v, n, eta) {
                color += self.follow(hit.spawn_behind(bent), branch, RayKind::Refracted, 1.0 - reflectance);
            }
        }
        color += self.follow(hit.spawn_ray(brdf::reflect(v, n)), branch, RayKind::Reflected, mirrored);
        finish.fog.map_or(color, |(fog, mist)| mist.lerp(color, fog.factor(hit.point.z.abs())))
    }

    /// GL's primary and secondary colour, with each lamp dimmed by what is in its way.
    fn illuminate(
        &mut self,
        hit: &SurfaceHit<Finish>,
        lighting: &Lighting,
        v: Vec3,
        branch: Branch,
    ) -> (Vec4, Vec3) {
        let (phong, point) = (hit.phong(), hit.point);
        let n = if hit.side().reverses { -hit.normal } else { hit.normal };
        let viewer = if lighting.local_viewer || branch.depth > 0 { v } else { Vec3::Z };
        let mut color = phong.emission + self.surroundings(hit, phong.material, lighting.ambient, v, branch);
        let mut highlights = Vec3::ZERO;
        for light in &lighting.lights {
            let white = Lamp { color: Vec3::ONE, ..light.lamp };
            let ambient = light.ambient * white.light_at(point).1;
            let [ambient, diffuse, specular] = phong.material.terms(ambient, &white, point, n, viewer);
            let is_lit = diffuse != Vec3::ZERO || specular != Vec3::ZERO;
            let seen = if is_lit && self.tracer.shadows { self.visibility(hit, &white, branch) } else { 1.0 };
            color += ambient + seen * diffuse * light.lamp.color;
            highlights += seen * specular * light.specular;
        }
        match lighting.separate_specular {
            true => (color.extend(phong.alpha), highlights),
            false => ((color + highlights).extend(phong.alpha), Vec3::ZERO),
        }
    }

    /// The ambient term, or one sample of what it stands for.
    fn surroundings(
        &mut self,
        hit: &SurfaceHit<Finish>,
        material: Material,
        ambient: Vec3,
        v: Vec3,
        branch: Branch,
    ) -> Vec3 {
        let (Material { diffuse, shininess, .. }, unhindered) = (material, material.ambient * ambient);
        if !self.tracer.indirect || branch.depth >= self.tracer.depth {
            return unhindered;
        }
        // GL's highlight is not normalised: it reflects only about 8 / (p + 8) of kₛ.
        let specular = material.specular * 8.0 / (shininess + 8.0);
        let (brdf, frame) =
            (BlinnPhong { diffuse, specular, exponent: shininess }, brdf::frame(hit.normal_towards(v)));
        let Some(sample) = brdf.sample_f(frame.transpose() * v, self.sampler.pair()) else {
            return unhindered;
        };
        let ray = Ray::new(self.tracer.world.shadow_origin(hit), frame * sample.wi);
        let child = branch.child(RayKind::Scattered, sample.weight().max_element());
        let (color, clear) = self.trace(ray, f32::INFINITY, child);
        sample.weight() * color + clear * unhindered
    }

    /// The share of a lamp's light that arrives.
    fn visibility(&mut self, hit: &SurfaceHit<Finish>, lamp: &Lamp, branch: Branch) -> f32 {
        let origin = self.tracer.world.shadow_origin(hit);
        let (direction, length) =
            (lamp.position.truncate() - origin * lamp.position.w).normalize_and_length();
        let (ray, far) = (Ray::new(origin, direction), length / lamp.position.w.abs());
        let mut seen = 1.0;
        for blocker in self.tracer.layers(ray, far).filter(SurfaceHit::casts_shadow) {
            seen *= if blocker.surface.glass.is_some() { THROUGH_GLASS } else { blocker.shares().1 };
            if seen == 0.0 {
                (self.log)(branch.child(RayKind::Shadowed, 1.0).segment(ray, blocker.t));
                return 0.0;
            }
        }
        (self.log)(branch.child(RayKind::Lit, 1.0).segment(ray, far));
        seen
    }
}

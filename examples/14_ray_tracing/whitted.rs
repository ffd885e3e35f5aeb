//! Whitted's picture: a glass ball and a mirror over a chequered floor. Drag the ring, or click a pixel, and the
//! inset shows all rays that the pixel cost. In the glass cube, look for rays that cannot get out.

use std::sync::Arc;

use glclassic::{
    app::{TracedView, prelude::*},
    cg::{
        Lamp, Material,
        texture::Texels,
        trace::{Finish, PixelFilter, RayKind, Segment, Shapes, Whitted, World},
    },
};

pub const SCENE: Scene = Scene::new::<Recursion>(
    "whitted",
    "Whitted's ray tracer",
    "Each hit sends a shadow ray to the lamp, a reflected ray along 2(n·v)n − v, and into glass a refracted one \
     with sin θ₁ = η·sin θ₂. Past the critical angle there is none, and all light is reflected. Click a pixel to \
     see its tree of rays.",
);

const GLASS: Vec3 = vec3(-0.75, 1.0, 0.9);
const MIRROR: Vec3 = vec3(1.15, 0.85, -0.5);
const SKY: Vec3 = vec3(0.36, 0.55, 0.85);
/// The ray tree's lines end here, and its list after so many.
const LONGEST_RAY: f32 = 4.0;
const MOST_LINES: usize = 14;

#[derive(Clone, Copy, PartialEq)]
struct Setting {
    lamp: Vec3,
    index: f32,
    cube: bool,
}

impl Setting {
    fn glass_cube() -> Mesh {
        Mesh::cube(1.3).transformed(Mat4::from_translation(GLASS) * Mat4::from_rotation_y(0.9))
    }

    fn floor() -> Mesh {
        Mesh::surface(1, 1, |uv| (vec3(8.0 * uv.x - 4.0, 0.0, 4.0 - 8.0 * uv.y), Vec3::Y))
    }

    fn world(self) -> World<Finish> {
        let lamps = [Lamp {
            position: self.lamp.extend(1.0),
            color: Vec3::splat(0.85),
            attenuation: Vec3::X,
            spot: None,
        }];
        let finish = |color: Vec3, gloss: f32| {
            let material =
                Material { ambient: color, diffuse: color, specular: Vec3::splat(gloss), shininess: 200.0 };
            Finish::new(material, Vec3::splat(0.3), &lamps)
        };
        let squares = Texels::from(&texture::checkerboard(12, [palette::RED, palette::YELLOW]));
        let (mut shapes, glass) = (Shapes::default(), finish(Vec3::ZERO, 1.0).refracting(self.index));
        shapes.mesh(Self::floor(), finish(Vec3::ONE, 0.0).textured(squares));
        shapes.sphere(MIRROR, 0.85, finish(Vec3::splat(0.12), 1.0).mirroring(0.75));
        match self.cube {
            true => shapes.mesh(Self::glass_cube(), glass),
            false => shapes.sphere(GLASS, 0.8, glass),
        }
        World::new(shapes)
    }

    /// The same things in lines.
    fn sketch(self, gl: &mut Gl, glut: &mut Glut) {
        glut.grid(gl, Plane::Xz, 6, 2.0 / 3.0);
        let ball = |center, radius| Mesh::sphere(radius, 14, 8).transformed(Mat4::from_translation(center));
        gl.line_width(glut.scale());
        gl.color(palette::themed(palette::GRID).lerp(palette::themed(palette::MUTED), 0.3));
        shapes::wire(gl, &ball(MIRROR, 0.85));
        shapes::wire(gl, &if self.cube { Self::glass_cube() } else { ball(GLASS, 0.8) });
        glut.dot(gl, self.lamp, 4.0, palette::YELLOW);
    }
}

struct Recursion {
    orbit: Orbit,
    /// The inset's camera.
    onlooker: Orbit,
    setting: Setting,
    depth: u32,
    shadows: bool,
    /// The pixel whose tree is shown, from (0, 0) to (1, 1) over the square that every shape of window shows.
    pixel: Vec2,
    /// Where the left button went down, and where it came up again if it has not moved.
    press: Option<Vec2>,
    click: Option<Vec2>,
    world: Option<(Setting, Arc<World<Finish>>)>,
    view: TracedView<(Setting, u32, bool)>,
}

impl Default for Recursion {
    fn default() -> Self {
        Self {
            orbit: Orbit::new([0.1, 0.7, 0.0], 7.6, 8.0, 20.0),
            onlooker: Orbit::new([0.0, 1.3, 0.6], 6.5, 75.0, 15.0),
            setting: Setting { lamp: vec3(-2.0, 4.0, 2.5), index: 1.5, cube: false },
            depth: 5,
            shadows: true,
            pixel: vec2(0.3, 0.6),
            press: None,
            click: None,
            world: None,
            view: TracedView::default(),
        }
    }
}

fn look(kind: RayKind) -> (&'static str, Vec3) {
    match kind {
        RayKind::Reflected => ("reflected", palette::BLUE),
        RayKind::Refracted => ("refracted", palette::GREEN),
        RayKind::Lit => ("shadow: gets through", palette::YELLOW),
        RayKind::Shadowed => ("shadow: blocked", palette::RED),
        _ => ("primary", palette::INK),
    }
}

fn show_tree(gl: &mut Gl, glut: &mut Glut, sidebar: &mut Sidebar, tree: &[Segment]) {
    sidebar.heading(format!("{} rays, and their shares", tree.len()));
    // A low window has room for fewer lines.
    let most_lines = ((glut.size().y / glut.scale() / 40.0) as usize).min(MOST_LINES);
    for (index, &Segment { kind, depth, ray, length, weight, .. }) in tree.iter().enumerate() {
        let (name, color) = look(kind);
        let start = if kind == RayKind::Primary && length.is_finite() {
            (length - LONGEST_RAY).max(0.0)
        } else {
            0.0
        };
        let [from, to] = [start, length.min(start + LONGEST_RAY)].map(|t| ray.at(t));
        match kind {
            RayKind::Lit | RayKind::Shadowed => glut.dashed(gl, from, to, color.extend(0.3 + 0.7 * weight)),
            _ => glut.arrow(gl, from, to, color.extend(0.3 + 0.7 * weight)),
        }
        if index < most_lines {
            let indented = format!("{}{name}", " ".repeat(depth as usize));
            sidebar.line(color, format!("{indented:24}{:5.1}%", 100.0 * weight));
        }
    }
    if tree.len() > most_lines {
        sidebar.line(palette::MUTED, "…");
    }
}

impl Program for Recursion {
    fn knobs(&mut self, knobs: &mut Knobs) {
        knobs.slider("depth", &mut self.depth, 0..=8);
        knobs.toggle("shadows", &mut self.shadows);
        knobs.slider("index of refraction", &mut self.setting.index, 1.0..=2.5);
        knobs.choice("glass", &mut self.setting.cube, &[("ball", false), ("cube", true)]);
        knobs.vector("lamp", &mut self.setting.lamp, -6.0..=6.0);
        knobs.vector("pixel", &mut self.pixel, -2.0..=3.0);
    }

    fn mouse(&mut self, _: &mut Gl, glut: &mut Glut, button: Button, down: bool, at: Vec2) {
        let press = std::mem::replace(&mut self.press, (down && button == Button::Left).then_some(at));
        if press.is_some_and(|press| press.distance(at) < 3.0 * glut.scale()) {
            self.click = Some(glut.flip(at));
            glut.post_redisplay();
        }
    }

    fn display(&mut self, gl: &mut Gl, glut: &mut Glut) {
        stage::clear(gl);
        let mut sidebar = Sidebar::open(gl, glut, 0.36);
        self.orbit.apply(gl, glut);
        let setting = self.setting;
        self.world.take_if(|(old, _)| *old != setting);
        let mut tracer =
            Whitted::new(self.world.get_or_insert_with(|| (setting, setting.world().into())).1.clone(), SKY);
        (tracer.depth, tracer.shadows) = (self.depth, self.shadows);
        let mut shot = glut.shot(gl, tracer.clone(), 1.0);
        (shot.filter, shot.gamma) = (PixelFilter::Box, 1.0);
        let camera = shot.camera;
        self.view.draw(gl, glut, (setting, self.depth, self.shadows), shot, 16);

        stage::view_2d(gl, [0.0, 0.0], [1.0, 1.0]);
        let (corner, size) = stage::viewport(gl);
        let squares = size / size.min_element();
        let clicked = self.click.take().map(|click| (click - corner) / size);
        if let Some(place) = clicked.filter(|place| place.x <= 1.0 && place.y >= 0.0) {
            self.pixel = (place - 0.5) * squares + 0.5;
        }
        glut.drag_2d(gl, &mut self.pixel);
        glut.handle(gl, self.pixel, palette::INK);

        sidebar.inset(gl);
        self.onlooker.apply(gl, glut);
        setting.sketch(gl, glut);
        show_tree(gl, glut, &mut sidebar, &tracer.tree(camera.ray((self.pixel - 0.5) / squares + 0.5).0));
        sidebar.draw(gl, glut);
        gl.swap_buffers();
    }
}

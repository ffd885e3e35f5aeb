//! One mass of a body: the springs that hold it, and the forces on it.

use glclassic::{
    app::prelude::*,
    cg::animation::{Body, Moment, Spring},
};

/// Each kind's name, what it resists, and its colour.
const KINDS: [(&str, &str, Vec3); 3] = [
    ("structural", "stretching", palette::ORANGE),
    ("shear", "skewing", palette::TEAL),
    ("bend", "folding", palette::PURPLE),
];

pub struct CloseUp<'a> {
    pub body: &'a Body,
    /// How many particles a row has: 1 in a rope.
    pub columns: usize,
    /// The index of the mass.
    pub mass: usize,
}

impl CloseUp<'_> {
    /// A particle's column and row, with the first row on top.
    fn node(&self, index: usize) -> Vec2 {
        vec2((index % self.columns) as f32, -((index / self.columns) as f32))
    }

    /// A spring's kind shows in how far it reaches: 1, √2 or 2 cells.
    fn kind(&self, spring: &Spring) -> usize {
        self.node(spring.ends[0]).distance_squared(self.node(spring.ends[1])).log2().round() as usize
    }

    /// The springs at the mass, each with its other end.
    fn springs(&self) -> impl Iterator<Item = (&Spring, usize)> {
        let own = self.body.springs.iter().filter(|spring| spring.ends.contains(&self.mass));
        own.map(|spring| (spring, spring.ends[0] + spring.ends[1] - self.mass))
    }

    fn forces(&self, Moment { positions, velocities, .. }: &Moment) -> [(&'static str, Vec3, Vec3); 3] {
        let pull = |(spring, other): (&Spring, usize)| {
            let (direction, length) = (positions[other] - positions[self.mass]).normalize_and_length();
            spring.stiffness * (length - spring.rest_length) * direction
        };
        [
            ("springs", self.springs().map(pull).sum(), palette::PINK),
            ("weight", self.body.gravity, palette::INK),
            ("damping", -self.body.damping * velocities[self.mass], palette::MUTED),
        ]
    }

    /// Shows the mass and its springs on the body.
    pub fn mark(&self, gl: &mut Gl, glut: &mut Glut, positions: &[Vec3]) {
        // A long spring lies along two short ones, so it goes underneath. The tint stays bright in both themes.
        for (kind, (.., color)) in KINDS.into_iter().enumerate().rev() {
            for (spring, _) in self.springs().filter(|(spring, _)| self.kind(spring) == kind) {
                glut.polyline(gl, spring.ends.map(|end| positions[end]), 2.5, color.lerp(Vec3::ONE, 0.1));
            }
        }
        glut.dot(gl, positions[self.mass], 4.0, palette::PINK);
    }

    /// Draws its springs laid flat on the left, and the forces, as the camera sees them, on the right.
    pub fn draw(&self, gl: &mut Gl, glut: &mut Glut, moment: &Moment, view: Mat4) {
        stage::view_2d(gl, [-2.5, -3.2], [6.7, 3.2]);
        let place = |index| self.node(index) - self.node(self.mass);
        for (spring, other) in self.springs() {
            let (kind, end) = (self.kind(spring), place(other));
            // A bend spring arches over the mass that it skips.
            let arch = if kind == 2 { 0.7 * end.perp().abs() } else { Vec2::ZERO };
            let points = (0..=12).map(|step| step as f32 / 12.0).map(|t| t * end + t * (1.0 - t) * arch);
            glut.polyline(gl, points, 2.0, KINDS[kind].2);
        }
        let near = (0..self.body.particles.len()).map(place).filter(|at| at.abs().max_element() <= 2.0);
        near.for_each(|at| glut.dot(gl, at, 2.0, palette::MUTED));

        let (forces, center) = (self.forces(moment), vec2(4.5, 0.0));
        let longest = forces.iter().map(|force| force.1.length()).fold(0.0, f32::max);
        for (_, force, color) in forces {
            glut.arrow(gl, center, center + 2.3 / longest * view.transform_vector3(force).truncate(), color);
        }
        for (at, name) in [(Vec2::ZERO, "springs"), (center, "forces")] {
            glut.dot(gl, at, 3.0, palette::PINK);
            glut.label(gl, at.with_y(2.7), Place::Center, name, Style::from(palette::MUTED).size(12.0));
        }
    }

    pub fn legend(&self, sidebar: &mut Sidebar, moment: &Moment) {
        sidebar.heading("The pink mass, under Verlet");
        for (kind, (name, resists, color)) in KINDS.into_iter().enumerate() {
            if self.springs().any(|(spring, _)| self.kind(spring) == kind) {
                sidebar.line(color, format!("— {name} resists {resists}"));
            }
        }
        for (name, force, color) in self.forces(moment) {
            sidebar.line(color, format!("→ {name:8}{:7.1} N", force.length()));
        }
    }
}

//! A word grows by its rules, and a turtle draws it. The turtle is nothing but the modelview matrix: see
//! `walk`. Edit the rules, step through the generations, and pull "drawn" back to follow the turtle.

use glclassic::{
    app::prelude::*,
    cg::{
        Bounds,
        lsystem::{self, LSystem, LSystemError, MOST_SYMBOLS, Step},
    },
};

pub const SCENE: Scene = Scene::new::<Turtle>(
    "lsystem",
    "L-systems",
    "Each generation replaces every symbol by the right side of its rule, and a turtle reads the result: F draws, \
     + − & ^ / \\ turn, ! shrinks, L is a leaf, and [ ] push and pop the matrix. Koch's rule turns one line into \
     four that are a third as long, so his curve grows as (4/3)ⁿ.",
);

/// The axiom, the rules, the angle and the number of generations.
type Preset = (&'static str, &'static str, f32, usize);

const PRESETS: [(&str, Preset); 7] = [
    ("tree", ("FA", "A -> ![&FAL]////[&&FAL]/////[&FAL]\nL ->", 25.0, 6)),
    ("weed", ("X", "X -> F+[[X]-X]-F[-FX]+X\nF -> FF", 24.0, 6)),
    ("koch", ("F", "F -> F+F--F+F", 60.0, 4)),
    ("dragon", ("F", "F -> F+G\nG -> F-G", 90.0, 11)),
    ("arrowhead", ("F", "F -> G-F-G\nG -> F+G+F", 60.0, 6)),
    ("hilbert", ("A", "A -> +BF-AFA-FB+\nB -> -AF+BFB+FA-", 90.0, 5)),
    ("hilbert 3d", ("X", "X -> ^\\XF^\\XFX-F^//XFX&F+//XFX-F/X-/", 90.0, 3)),
];
const BRANCH_RADIUS: f32 = 0.1;
const LEAF_LENGTH: f32 = 1.8;
const BARK: Vec3 = vec3(0.66, 0.49, 0.36);

#[derive(Clone, PartialEq)]
struct Recipe {
    axiom: String,
    rules: String,
    angle: f32,
    shrink: f32,
    generations: usize,
}

impl From<Preset> for Recipe {
    fn from((axiom, rules, angle, generations): Preset) -> Self {
        Self { axiom: axiom.into(), rules: rules.into(), angle, shrink: 0.73, generations }
    }
}

struct Figure {
    /// The words of the first few generations, and the last one.
    words: Vec<(usize, String)>,
    capped: bool,
    steps: Vec<Step>,
    lines: Vec<[Vec3; 2]>,
}

impl Recipe {
    fn grow(&self) -> Result<Figure, LSystemError> {
        let system = LSystem::parse(&self.axiom, &self.rules)?;
        let last = system.grow(self.generations);
        let steps = lsystem::steps(&last.word, self.angle, self.shrink)?;
        let early = (0..last.generations.min(3)).map(|generation| (generation, system.grow(generation).word));
        let words = early.chain([(last.generations, last.word)]).collect();
        Ok(Figure {
            words,
            capped: last.generations < self.generations,
            lines: lsystem::lines(&steps),
            steps,
        })
    }
}

impl Figure {
    fn write(&self, sidebar: &mut Sidebar) {
        for (generation, word) in &self.words {
            let symbols: Vec<_> = word.chars().collect();
            let rows = symbols.chunks(30).take(2).map(String::from_iter).collect::<Vec<_>>().join("\n");
            sidebar.heading(format!("Generation {generation}: length {}", symbols.len()));
            sidebar.line(palette::INK, rows + if symbols.len() > 60 { "…" } else { "" });
        }
        sidebar.heading("The turtle");
        sidebar.line(palette::TEAL, format!("draws {} lines", self.lines.len()));
        let length: f32 = self.lines.iter().map(|[from, to]| from.distance(*to)).sum();
        let span = self.lines.last().map_or(0.0, |last| last[1].length());
        if span > 0.01 && !self.steps.contains(&Step::Push) {
            sidebar.line(palette::TEAL, format!("length / span = {:.3}", length / span));
        }
        if self.capped {
            sidebar.card(
                palette::ORANGE,
                format!("The next word would be past\nthe cap of {MOST_SYMBOLS} symbols."),
            );
        }
    }
}

struct Turtle {
    orbit: Orbit,
    preset: Preset,
    recipe: Recipe,
    figure: Job<Recipe, Result<Figure, LSystemError>>,
    drawn: f32,
}

impl Default for Turtle {
    fn default() -> Self {
        let (orbit, preset) = (Orbit::new(Vec3::ZERO, 3.7, 0.0, 0.0), PRESETS[0].1);
        Self { orbit, preset, recipe: preset.into(), figure: Job::default(), drawn: 1.0 }
    }
}

/// A tube from the origin to y = 1, which narrows to `taper` times its width.
fn branch(gl: &mut Gl, taper: f32) {
    gl.begin(Primitive::TriangleStrip);
    for side in 0..=8 {
        let (x, z) = (45.0 * side as f32).to_radians().sin_cos();
        gl.normal([x, 0.0, z]);
        gl.vertex(vec3(x, 0.0, z) * BRANCH_RADIUS * taper + Vec3::Y);
        gl.vertex(vec3(x, 0.0, z) * BRANCH_RADIUS);
    }
    gl.end();
}

fn leaf(gl: &mut Gl) {
    gl.begin(Primitive::TriangleFan);
    gl.normal(Vec3::Z);
    for corner in [[0.0, 0.0], [0.45, 0.5], [0.4, 1.1], [0.0, LEAF_LENGTH], [-0.4, 1.1], [-0.45, 0.5]] {
        gl.vertex(corner);
    }
    gl.end();
}

/// Takes the first `count` steps. With a `taper` it draws branches, and otherwise thin lines. It returns how
/// many brackets are left open.
fn walk(gl: &mut Gl, steps: &[Step], count: usize, taper: Option<f32>) -> usize {
    let (is_plant, mut open) = (steps.contains(&Step::Leaf), 0);
    // Thin lines are not lit, so they have to be darker on white.
    let [first, last] =
        [palette::TEAL, palette::PINK].map(|it| if taper.is_none() { palette::themed(it) } else { it });
    for (index, &step) in steps.iter().enumerate().take(count) {
        let share = index as f32 / steps.len() as f32;
        match step {
            Step::Draw => {
                gl.color(if is_plant { BARK } else { first.lerp(last, share) });
                match taper {
                    Some(taper) => branch(gl, taper),
                    None => gl.primitive(Primitive::Lines, |gl| {
                        [Vec3::ZERO, Vec3::Y].into_iter().for_each(|end| gl.vertex(end))
                    }),
                }
                gl.translate(Vec3::Y);
            }
            Step::Move => gl.translate(Vec3::Y),
            Step::Turn(degrees, axis) => gl.rotate(degrees, axis),
            Step::Shrink(factor) => gl.scale(Vec3::splat(factor)),
            Step::Push => {
                gl.push_matrix();
                open += 1;
            }
            Step::Pop => {
                gl.pop_matrix();
                open -= 1;
            }
            Step::Leaf => {
                gl.color(palette::GREEN.lerp(palette::YELLOW, (index % 7) as f32 / 10.0));
                leaf(gl);
            }
            _ => {}
        }
    }
    open
}

impl Turtle {
    fn draw(&self, gl: &mut Gl, glut: &mut Glut, figure: &Figure) {
        // A curve without branches starts to the right, and a plant upwards.
        let start = if figure.steps.contains(&Step::Push) { 0.0_f32 } else { -90.0 };
        let bounds = Bounds::of(figure.lines.as_flattened().iter().copied().chain([Vec3::ZERO]));
        let reach =
            figure.lines.as_flattened().iter().map(|end| end.distance(bounds.center())).fold(0.5, f32::max);
        // Leaves reach beyond the lines, and have shrunk about as much as the last of them.
        let twig = figure.lines.last().map_or(1.0, |[from, to]| from.distance(*to));
        let has_leaves = figure.steps.contains(&Step::Leaf);
        let reach = if has_leaves { reach + 0.7 * LEAF_LENGTH * twig } else { reach };
        let is_flat = bounds.size().z < 1e-3 * reach && !has_leaves;
        stage::studio_lights(gl);
        gl.light_model(LightModelParam::TwoSide, true);
        if is_flat {
            gl.disable(Capability::Lighting);
        } else {
            gl.rotate(14.0, Vec3::X);
            gl.rotate(25.0, Vec3::Y);
        }
        gl.line_width(1.5 * glut.scale());
        gl.rotate(start, Vec3::Z);
        gl.scale(Vec3::splat(1.0 / reach));
        gl.translate(-bounds.center());

        let shrinks = figure.steps.iter().any(|step| matches!(step, Step::Shrink(_)));
        let taper = (!is_flat).then_some(if shrinks { self.recipe.shrink } else { 1.0 });
        let open = walk(gl, &figure.steps, (self.drawn * figure.steps.len() as f32) as usize, taper);
        if self.drawn < 1.0 {
            glut.dot(gl, Vec3::ZERO, 5.0, palette::YELLOW);
            glut.arrow(gl, Vec3::ZERO, Vec3::Y * (reach / 8.0).max(1.0), palette::YELLOW);
        }
        (0..open).for_each(|_| gl.pop_matrix());
    }
}

impl Program for Turtle {
    fn knobs(&mut self, knobs: &mut Knobs) {
        if knobs.choice("preset", &mut self.preset, &PRESETS) {
            self.recipe = self.preset.into();
        }
        knobs.text("axiom", &mut self.recipe.axiom);
        knobs.lines("rules", &mut self.recipe.rules);
        knobs.slider("generations", &mut self.recipe.generations, 0..=16);
        knobs.slider("angle", &mut self.recipe.angle, 0.0..=180.0);
        knobs.slider("shrink", &mut self.recipe.shrink, 0.5..=1.0);
        knobs.slider("drawn", &mut self.drawn, 0.0..=1.0);
    }

    fn display(&mut self, gl: &mut Gl, glut: &mut Glut) {
        self.figure.update(glut, "Growing", self.recipe.clone(), |recipe, _| recipe.grow());
        stage::clear(gl);
        let mut sidebar = Sidebar::open(gl, glut, 0.32);
        self.orbit.apply(gl, glut);
        match self.figure.result() {
            Some(Ok(figure)) => {
                self.draw(gl, glut, figure);
                figure.write(&mut sidebar);
            }
            Some(Err(error)) => glut.text(gl, Place::Center, &error.to_string(), palette::RED),
            None => {}
        }
        sidebar.draw(gl, glut);
        gl.swap_buffers();
    }
}

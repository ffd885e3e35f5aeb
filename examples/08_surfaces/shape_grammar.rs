//! Buildings that are carved out of one box. Pull "steps" back to see the boxes that still wait for a rule,
//! change the lot's size to see the windows multiply, and edit the rules.

use std::{collections::BTreeMap, path::PathBuf};

use glclassic::{
    app::{Theme, prelude::*},
    cg::{
        Bounds,
        shape_grammar::{Derivation, Grammar, GrammarError, MOST_SHAPES, Shape},
    },
    scene::obj::{self, Part},
};

pub const SCENE: Scene = Scene::new::<Town>(
    "shape_grammar",
    "Shape grammars",
    "Each rule cuts a named box into smaller ones that fill it: split at given sizes, where ~ shares out the rest; \
     repeat into round(length / size) equal ones; sides into walls, corners and a core. Of several rules for a \
     name, one is taken at random. A name without a rule is a material, and air is not drawn.",
);

const TOWN: &str = "\
Lot -> split y 0.3 stone, ~1 Site
Site -> sides 1 air, air, Block
Block -> repeat x 8 Row
Row -> repeat z 8 Plot
Plot -> sides 0.5 air, air, House
House -> split y 3 Shop, ~1 Top, ~1 air
House -> split y 3 Shop, ~1 Top, ~3 air
House -> split y 3 Shop, ~1 Top, ~1 Tower
Tower -> sides 1 air, air, Top
Top -> split y ~1 Floors, 0.3 roof
Shop -> sides 0.4 Arcade, trim, wall
Arcade -> repeat x 2 Arch
Arch -> split x 0.2 trim, ~1 Door, 0.2 trim
Door -> split y ~1 Pane, 0.6 trim
Floors -> repeat y 2.6 Floor
Floor -> split y 0.2 trim, ~1 Rooms
Rooms -> sides 0.3 Facade, wall, wall
Facade -> repeat x 1.6 Tile
Tile -> split x ~1 wall, 1 Bay, ~1 wall
Bay -> split y ~2 wall, 1.4 Pane, ~1 wall
Pane -> split z 0.1 glass, ~1 air
Pane -> split z 0.1 glass, ~1 air
Pane -> split z 0.1 light, ~1 air";

const TEMPLE: &str = "\
Lot -> split y 0.6 stone, ~1 Step
Step -> sides 0.9 air, air, Base
Base -> split y 0.6 stone, ~1 Body
Body -> sides 0.6 air, air, Hall
Hall -> split y 6 Columns, 1 trim, ~1 Roof
Columns -> sides 0.9 Row, trim, Porch
Row -> repeat x 2.4 Bay
Bay -> split x ~1 air, 0.9 trim, ~1 air
Porch -> sides 2 air, air, wall
Roof -> split y 0.4 roof, ~1 Ridge
Ridge -> split z 0.8 air, ~1 Roof, 0.8 air";

const MATERIALS: [(&str, Vec3); 6] = [
    ("wall", vec3(0.87, 0.6, 0.48)),
    ("trim", palette::INK),
    ("roof", vec3(0.33, 0.62, 0.62)),
    ("stone", vec3(0.42, 0.46, 0.55)),
    ("glass", vec3(0.2, 0.32, 0.5)),
    ("light", vec3(1.3, 1.1, 0.5)),
];

/// The sidebar lists so many kinds of box, and sums the others.
const MOST_LISTED: usize = 16;

#[derive(Clone, PartialEq)]
struct Plan {
    rules: String,
    lot: Vec3,
    seed: u8,
    steps: usize,
}

/// The shapes of one name.
struct Kind {
    name: String,
    count: usize,
    is_final: bool,
}

struct Built {
    kinds: Vec<Kind>,
    /// The faces of each kind.
    parts: Vec<Part>,
    derivation: Derivation,
}

impl Plan {
    fn build(&self) -> Result<Built, GrammarError> {
        let grammar = Grammar::parse(&self.rules)?;
        let lot = Bounds { min: self.lot * vec3(-0.5, 0.0, -0.5), max: self.lot * vec3(0.5, 1.0, 0.5) };
        let derivation = grammar.derive(grammar.start(lot, self.seed.into()), self.steps);
        let mut by_name = BTreeMap::<_, Vec<&Shape>>::new();
        for shape in derivation.shapes.iter().filter(|shape| &*shape.name != "air") {
            by_name.entry(&*shape.name).or_default().push(shape);
        }
        let gather = |(name, shapes): (&str, Vec<&Shape>)| {
            let kind = Kind { name: name.into(), count: shapes.len(), is_final: grammar.is_final(shapes[0]) };
            (kind, Part::from(shapes.into_iter().map(Shape::mesh).fold(Mesh::default(), Mesh::joined)))
        };
        let (kinds, parts) = by_name.into_iter().map(gather).unzip();
        Ok(Built { kinds, parts, derivation })
    }
}

impl Kind {
    fn color(&self) -> Vec3 {
        let material = MATERIALS.iter().find(|(name, _)| *name == self.name);
        material.map_or(palette::series(self.name.bytes().map(usize::from).sum()), |material| material.1)
    }
}

struct Town {
    orbit: Orbit,
    preset: &'static str,
    plan: Plan,
    built: Job<Plan, Result<Built, GrammarError>>,
    /// One for each kind.
    models: Vec<Model>,
    save_to: Option<PathBuf>,
}

impl Default for Town {
    fn default() -> Self {
        let plan = Plan { rules: TOWN.into(), lot: vec3(26.0, 20.0, 18.0), seed: 1, steps: 32 };
        let orbit = Orbit::new([0.0, 7.5, 0.0], 57.0, 32.0, 20.0);
        Self { orbit, preset: TOWN, plan, built: Job::default(), models: Vec::new(), save_to: None }
    }
}

fn draw(gl: &mut Gl, glut: &Glut, built: &Built, models: &[Model]) {
    stage::studio_lights(gl);
    gl.enable(Capability::CullFace);
    gl.line_width(glut.scale());
    for (kind, model) in built.kinds.iter().zip(models) {
        gl.color(kind.color());
        model.draw_geometry(gl);
        if !kind.is_final {
            gl.with_attribs(AttribMask::POLYGON | AttribMask::LIGHTING, |gl| {
                gl.polygon_mode(Face::FrontAndBack, PolygonMode::Line);
                gl.enable(Capability::PolygonOffsetLine);
                gl.polygon_offset(-1.0, -1.0);
                gl.disable(Capability::Lighting);
                gl.color(palette::BACKGROUND);
                model.draw_geometry(gl);
            });
        }
    }
}

fn write(sidebar: &mut Sidebar, Built { kinds, derivation, .. }: &Built) {
    sidebar.heading(format!("{} boxes after {} steps", derivation.shapes.len(), derivation.steps));
    for kind in kinds.iter().take(MOST_LISTED) {
        // As text, a box's colour has to stand further from the background.
        let color = match Theme::current() {
            Theme::Dark => kind.color().lerp(palette::INK, 0.25).min(Vec3::ONE),
            Theme::Light => 0.55 * kind.color(),
        };
        sidebar.line(
            color,
            format!("{:>6} {:.16}{}", kind.count, kind.name, if kind.is_final { "" } else { " →" }),
        );
    }
    let air = derivation.shapes.iter().filter(|shape| &*shape.name == "air").count();
    let others = kinds.iter().skip(MOST_LISTED).map(|kind| kind.count).sum();
    for (count, name) in [(others, "others"), (air, "air, not drawn")].into_iter().filter(|row| row.0 > 0) {
        sidebar.line(palette::MUTED, format!("{count:>6} {name}"));
    }
    if derivation.capped {
        sidebar
            .card(palette::ORANGE, format!("The next step would be past\nthe cap of {MOST_SHAPES} boxes."));
    }
}

impl Program for Town {
    fn knobs(&mut self, knobs: &mut Knobs) {
        if knobs.choice("preset", &mut self.preset, &[("town", TOWN), ("temple", TEMPLE)]) {
            self.plan.rules = self.preset.into();
        }
        knobs.slider("steps", &mut self.plan.steps, 0..=32);
        knobs.vector("lot", &mut self.plan.lot, 4.0..=40.0);
        knobs.slider("seed", &mut self.plan.seed, 0..=99);
        knobs.save_as("save as", &mut self.save_to, "obj");
        knobs.lines("rules", &mut self.plan.rules);
    }

    fn display(&mut self, gl: &mut Gl, glut: &mut Glut) {
        let is_new = self.built.update(glut, "Building", self.plan.clone(), |plan, _| plan.build());
        stage::clear(gl);
        let mut sidebar = Sidebar::open(gl, glut, 0.32);
        self.orbit.apply(gl, glut);
        match self.built.result() {
            Some(Ok(built)) => {
                if is_new {
                    self.models.drain(..).for_each(|model| model.delete(gl));
                    self.models.extend(built.parts.chunks(1).map(|part| Model::new(gl, part)));
                }
                if let Some(path) = self.save_to.take() {
                    let mesh =
                        built.parts.iter().map(|part| part.mesh.clone()).fold(Mesh::default(), Mesh::joined);
                    obj::save(&mesh, path).unwrap_or_else(|error| glut.report_error(error));
                }
                draw(gl, glut, built, &self.models);
                write(&mut sidebar, built);
            }
            Some(Err(error)) => glut.text(gl, Place::Center, &error.to_string(), palette::RED),
            None => {}
        }
        sidebar.draw(gl, glut);
        gl.swap_buffers();
    }
}

//! Signals as sums of waves, in four topics. Edges are made of high frequencies: without them a square wave rings
//! and an image blurs. Samples cannot tell those from low ones, so they must be taken out before sampling.

use glclassic::{
    app::prelude::*,
    cg::{
        fourier::{LowPass, Sine, Spectrum, decimated, gaussian_kernel, square_wave},
        raster::Canvas,
    },
    glam::UVec2,
    image::RgbaImage,
};

use super::enlarged::{self, Picture};

pub const SCENE: Scene = Scene::new::<Frequency>(
    "frequency",
    "Frequencies and sampling",
    "A square wave is the sum of 4/(πk) · sin 2πkt over odd k, and any image is a sum of waves too. A filter scales \
     them, which is the same as a convolution. Samples at the rate r cannot tell f from r − f, so blur away all \
     above r/2 before you sample. Drop an image of your own on the window.",
);

const SIDE: u32 = 256;
const TERMS: usize = 25;
/// A yellow outside the palette, since the spectrum stays dark in the light theme.
const RIM: Vec3 = vec3(0.96, 0.83, 0.4);

#[derive(Clone, Copy, PartialEq)]
enum Topic {
    Series,
    Filters,
    Sines,
    Sampling,
}

/// What is done to the image.
#[derive(Clone, Copy, PartialEq)]
enum Treatment {
    Filter { shape: LowPass, cutoff: f32, high: bool },
    Sample { step: u32, deviation: f32 },
}

/// Rings that get finer outwards, a disc, a square and slanted stripes.
fn test_card() -> Canvas<f32> {
    Canvas::from_fn(UVec2::splat(SIDE), |pixel| {
        let at = pixel.as_vec2();
        let [rings, disc, square, stripes] = [[88.0, 166.0], [212.0, 200.0], [50.0, 42.0], [186.0, 48.0]]
            .map(|center| at - Vec2::from(center));
        // How much of a pixel lies within a shape, from its distance to the outline.
        let within = |distance: f32| (0.5 - distance).clamp(0.0, 1.0);
        let layers = [
            (within(rings.length() - 78.0), 0.5 + 0.45 * (0.0095 * rings.length_squared()).cos()),
            (within(disc.length() - 32.0), 0.95),
            (within(square.abs().max_element() - 26.0), 0.05),
            (
                within((stripes.abs() - vec2(58.0, 34.0)).max_element()),
                0.5 + 0.45 * stripes.dot(vec2(1.1, 0.45)).sin(),
            ),
        ];
        layers.into_iter().fold(0.4, |below, (share, grey)| below + share * (grey - below))
    })
}

/// The user's image in greys. What is transparent becomes a middle one, so both dark and light ink show.
fn greys(image: &RgbaImage) -> Canvas<f32> {
    Canvas::from_fn(UVec2::splat(SIDE), |pixel| {
        let color = Vec4::from(image[(pixel.x as u32, SIDE - 1 - pixel.y as u32)].0.map(f32::from)) / 255.0;
        0.5 + color.w * (color.truncate().dot(vec3(0.2126, 0.7152, 0.0722)) - 0.5)
    })
}

fn grey_picture(image: &Canvas<f32>, lift: f32) -> Picture {
    image.map(|grey| enlarged::bytes(Vec3::splat(grey + lift)))
}

/// Amplitudes from 10⁻⁵ to 10⁻¹, on a logarithmic scale.
fn spectrum_picture(spectrum: &Spectrum) -> Picture {
    spectrum.amplitudes().map(|amplitude| {
        let level = ((amplitude.log10() + 5.0) / 2.0).clamp(0.0, 2.0);
        enlarged::bytes(
            Vec3::ZERO.lerp(palette::BLUE, level.min(1.0)).lerp(Vec3::ONE, (level - 1.0).max(0.0)),
        )
    })
}

impl Treatment {
    fn apply(self, image: &Canvas<f32>) -> [(&'static str, Picture); 4] {
        let spectrum = Spectrum::of(image);
        match self {
            Self::Filter { shape, cutoff, high } => {
                let filtered = spectrum.filtered(|frequency| {
                    let low = shape.gain(frequency, cutoff);
                    if high { 1.0 - low } else { low }
                });
                // A high pass takes the mean away, and half of what is left is negative.
                let (name, lift) = if high { ("High pass, on grey", 0.5) } else { ("Low pass", 0.0) };
                [
                    ("The image", grey_picture(image, 0.0)),
                    ("Its spectrum", spectrum_picture(&spectrum)),
                    (name, grey_picture(&filtered.image(), lift)),
                    ("Filtered spectrum", spectrum_picture(&filtered)),
                ]
            }
            Self::Sample { step, deviation } => {
                let blurred =
                    spectrum.times(&Spectrum::of(&gaussian_kernel(image.size(), deviation))).image();
                [
                    ("The image", grey_picture(image, 0.0)),
                    ("Sampled", grey_picture(&decimated(image, step), 0.0)),
                    ("Blurred", grey_picture(&blurred, 0.0)),
                    ("Blurred, then sampled", grey_picture(&decimated(&blurred, step), 0.0)),
                ]
            }
        }
    }
}

struct Frequency {
    topic: Topic,
    stepper: Stepper,
    high: bool,
    shape: LowPass,
    cutoff: f32,
    frequency: f32,
    rate: u32,
    step: u32,
    /// The blur's standard deviation, in steps.
    blur: f32,
    image: ImageFile,
    pictures: Job<(u64, Treatment), [(&'static str, Picture); 4]>,
}

impl Default for Frequency {
    fn default() -> Self {
        Self {
            topic: Topic::Filters,
            stepper: Stepper::paused_at(0.2),
            high: false,
            shape: LowPass::Ideal,
            cutoff: 0.1,
            frequency: 9.0,
            rate: 11,
            step: 5,
            blur: 0.6,
            image: ImageFile::default(),
            pictures: Job::default(),
        }
    }
}

fn graph(gl: &mut Gl, glut: &Glut, width: f32, color: Vec3, signal: impl Fn(f32) -> f32) {
    glut.polyline(gl, (0..=600).map(|step| step as f32 / 600.0).map(|t| vec2(t, signal(t))), width, color);
}

impl Frequency {
    fn series(&mut self, gl: &mut Gl, glut: &mut Glut, sidebar: &mut Sidebar) {
        let area = stage::viewport(gl);
        let terms = Vec::from_iter(square_wave().take(self.stepper.advance(glut, sidebar, TERMS, 2.0)));
        let sum = |t| terms.iter().map(|term| term.at(t)).sum();

        enlarged::cell(gl, area, [1, 2], 0);
        glut.chart(gl, "The sum so far, against t", [0.0, -1.4], [1.0, 1.4], [0.25, 1.0]);
        glut.polyline(gl, [[0.0, 1.0], [0.5, 1.0], [0.5, -1.0], [1.0, -1.0]], 1.5, palette::MUTED);
        if let Some(last) = terms.last() {
            graph(gl, glut, 1.5, palette::YELLOW, |t| last.at(t));
            sidebar.card(palette::YELLOW, format!("+ {:.3} sin(2π·{}t)", last.amplitude, last.frequency));
            // The first ripple is the highest.
            let peak: f32 = sum(0.25 / terms.len() as f32);
            sidebar.card(palette::TEAL, format!("overshoot {:.1}% of the jump", 50.0 * (peak - 1.0)));
            sidebar.heading("More terms narrow the ripples, but\nnever lower them below 8.9%.");
        }
        graph(gl, glut, 2.5, palette::TEAL, sum);

        enlarged::cell(gl, area, [1, 2], 1);
        glut.chart(gl, "Amplitude against frequency", [0.0, 0.0], [2.0 * TERMS as f32, 1.3], [10.0, 0.5]);
        let width = (area.1.x / glut.scale() / 60.0).min(7.0);
        for (index, term) in square_wave().take(TERMS).enumerate() {
            let taken = if index + 1 == terms.len() { palette::YELLOW } else { palette::TEAL };
            let color = if index < terms.len() { taken } else { palette::GRID };
            glut.polyline(gl, [[term.frequency, 0.0], [term.frequency, term.amplitude]], width, color);
        }
    }

    fn sines(&self, gl: &mut Gl, glut: &mut Glut, sidebar: &mut Sidebar) {
        let (area, rate) = (stage::viewport(gl), self.rate as f32);
        let sine = Sine { frequency: self.frequency, amplitude: 1.0 };
        let alias = sine.alias(rate);

        enlarged::cell(gl, area, [1, 2], 0);
        glut.chart(gl, "Two sines, the same samples", [0.0, -1.2], [1.0, 1.2], [0.25, 1.0]);
        graph(gl, glut, 3.5, palette::ORANGE, |t| alias.at(t));
        graph(gl, glut, 1.75, palette::BLUE, |t| sine.at(t));
        for t in (0..=self.rate).map(|sample| sample as f32 / rate) {
            glut.dashed(gl, [t, 0.0], [t, sine.at(t)], palette::MUTED);
            glut.dot(gl, [t, sine.at(t)], 4.5, palette::INK);
        }

        enlarged::cell(gl, area, [1, 2], 1);
        glut.chart(gl, "Apparent against true frequency", [0.0, 0.0], [30.0, 15.0], [5.0, 5.0]);
        let seen = |frequency| vec2(frequency, Sine { frequency, ..sine }.alias(rate).frequency);
        glut.polyline(gl, (0..=60).map(|half| seen(half as f32 / 2.0)), 2.0, palette::ORANGE);
        glut.dashed(gl, [rate / 2.0, 0.0], [rate / 2.0, 15.0], palette::INK);
        let name = if area.1.x < 470.0 * glut.scale() { "r/2" } else { "r/2, the Nyquist frequency" };
        glut.label(gl, [rate / 2.0, 13.0], Place::Right, name, palette::INK);
        glut.dot(gl, seen(sine.frequency), 6.0, palette::BLUE);

        sidebar.card(palette::INK, format!("r = {rate} samples"));
        sidebar.card(palette::BLUE, format!("f = {:.2} cycles", sine.frequency));
        sidebar.card(palette::ORANGE, format!("looks like {:.2}", alias.frequency));
    }

    fn images(&mut self, gl: &mut Gl, glut: &mut Glut, sidebar: &mut Sidebar) {
        let (Self { shape, cutoff, high, step, .. }, deviation) = (&*self, self.blur * self.step as f32);
        let treatment = if self.topic == Topic::Filters {
            sidebar.heading("The spectrum");
            sidebar.line(palette::INK, "Its middle is the mean, and its\nrim ½ cycle a pixel. Stripes\nmake two dots, and an edge a\nstreak across its direction.");
            sidebar.card(
                palette::YELLOW,
                format!("cutoff {cutoff:.3} cycles a pixel,\nor waves of {:.1} pixels", 1.0 / cutoff),
            );
            Treatment::Filter { shape: *shape, cutoff: *cutoff, high: *high }
        } else {
            sidebar.heading("Sampling");
            sidebar.line(
                palette::INK,
                format!(
                    "One pixel in {step} is kept, so\nwaves under {} pixels turn\ninto false, longer ones.",
                    2 * step
                ),
            );
            sidebar.card(palette::INK, format!("The blur is a convolution with\na bell of σ = {deviation:.1} pixels, done\nas a product of spectra."));
            Treatment::Sample { step: *step, deviation }
        };
        let own = self.image.image().cloned();
        self.pictures.update(
            glut,
            "Transforming",
            (self.image.version(), treatment),
            move |(_, treatment), _| {
                treatment.apply(&own.map_or_else(test_card, |image| greys(&texture::square(&image, SIDE))))
            },
        );

        let area = stage::viewport(gl);
        for (index, (title, picture)) in self.pictures.result().into_iter().flatten().enumerate() {
            enlarged::cell(gl, area, [2, 2], index);
            enlarged::show(gl, glut, picture, title);
            if self.topic == Topic::Filters && index == 1 {
                let (middle, side) = (Vec2::splat(SIDE as f32 / 2.0), SIDE as f32);
                let mut rim = middle + self.cutoff * side * Vec2::X;
                if glut.drag_2d(gl, &mut rim) {
                    self.cutoff = (rim.distance(middle) / side).clamp(0.005, 0.5);
                    glut.post_redisplay();
                }
                let on_rim = |degrees: u16| {
                    middle + self.cutoff * side * Vec2::from_angle(f32::from(degrees).to_radians())
                };
                glut.polyline(gl, (0..=360).step_by(5).map(on_rim), 1.5, RIM);
                glut.handle(gl, on_rim(0), RIM);
            }
        }
    }
}

impl Program for Frequency {
    fn knobs(&mut self, knobs: &mut Knobs) {
        use Topic::*;
        let topics = [("series", Series), ("filters", Filters), ("sines", Sines), ("sampling", Sampling)];
        knobs.choice("topic", &mut self.topic, &topics);
        self.image.knob(knobs);
        match self.topic {
            Series => self.stepper.knobs(knobs),
            Filters => {
                knobs.choice("pass", &mut self.high, &[("low", false), ("high", true)]);
                knobs.choice(
                    "shape",
                    &mut self.shape,
                    &[("ideal", LowPass::Ideal), ("Gaussian", LowPass::Gaussian)],
                );
                knobs.log_slider("cutoff", &mut self.cutoff, 0.005..=0.5);
            }
            Sines => {
                knobs.slider("frequency", &mut self.frequency, 0.0..=30.0);
                knobs.slider("rate", &mut self.rate, 2..=30);
            }
            Sampling => {
                knobs.slider("spacing", &mut self.step, 1..=16);
                knobs.slider("blur", &mut self.blur, 0.0..=1.5);
            }
        }
    }

    fn keyboard(&mut self, _: &mut Gl, glut: &mut Glut, key: Key) {
        if self.topic == Topic::Series {
            self.stepper.keyboard(glut, key);
        }
    }

    fn display(&mut self, gl: &mut Gl, glut: &mut Glut) {
        if self.image.update(glut) && self.topic != Topic::Sampling {
            self.topic = Topic::Filters;
        }
        stage::clear(gl);
        let mut sidebar = Sidebar::open(gl, glut, 0.33);
        match self.topic {
            Topic::Series => self.series(gl, glut, &mut sidebar),
            Topic::Sines => self.sines(gl, glut, &mut sidebar),
            Topic::Filters | Topic::Sampling => self.images(gl, glut, &mut sidebar),
        }
        sidebar.draw(gl, glut);
        gl.swap_buffers();
    }
}

//! Times our front end on shaders of several lengths, beside the host's compiler on what it gives.

use std::time::{Instant, SystemTime};

use glclassic::{prelude::*, testing::Offscreen};

const ROUNDS: u32 = 7;

/// Functions of ten lines, of which each calls the one before. `salt` keeps any cache from knowing the text.
fn shader(lines: usize, salt: f32) -> String {
    let function = |number: usize| {
        format!(
            "vec3 layer{}(vec3 color, vec2 at) {{
                vec3 below = layer{number}(color, at * 1.{number});
                vec3 n = normalize(vec3(sin(at.x + {salt:?}), cos(at.y), 2));
                float lambert = max(dot(n, gl_LightSource[0].position.xyz), 0);
                if (lambert > 0.5) {{
                    below += tint * pow(lambert, 8);
                }}
                below.rb *= mat2(1, 0.1, -0.1, 1) * n.xy;
                return mix(below, color, lambert / 4);
            }}\n",
            number + 1
        )
    };
    let count = lines / 10;
    format!(
        "#version 120\nuniform vec3 tint;\nvec3 layer0(vec3 color, vec2 at) {{ return color; }}\n{}\
         void main() {{ gl_FragColor = vec4(layer{count}(gl_Color.rgb, gl_FragCoord.xy), 1); }}",
        String::from_iter((0..count).map(function))
    )
}

fn milliseconds(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64() * 1e3
}

fn main() {
    let mut gl = Offscreen::new(4, 4);
    let salt = SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.subsec_micros()) as f32;
    println!("{}; the fastest of {ROUNDS}", gl.host_renderer());
    println!("{:>6} {:>9} {:>12} {:>9} {:>11}", "lines", "ours ms", "µs per line", "host ms", "host / ours");
    for lines in [200, 500, 1000, 2000] {
        let (mut ours, mut host) = (f64::MAX, f64::MAX);
        for round in 0..ROUNDS {
            let text = shader(lines, salt + round as f32);
            ours = ours.min(milliseconds(|| {
                let program = gl.build_program(&[(ShaderStage::Fragment, "layers", &text)]);
                gl.use_program(program.unwrap_or_else(|error| panic!("{error}")));
            }));
            // The host compiles for the first draw, and the second shows what drawing alone takes.
            let [first, second] = [(); 2].map(|()| {
                milliseconds(|| {
                    gl.rect([-1.0, -1.0], [1.0, 1.0]);
                    gl.finish();
                })
            });
            host = host.min(first - second);
        }
        println!("{lines:6} {ours:9.2} {:12.1} {host:9.1} {:11.1}", 1e3 * ours / lines as f64, host / ours);
    }
}

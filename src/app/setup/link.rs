//! A set-up in one line, as lessons write it: `11/lights?light=spot&@camera=40,20,8&GL_CULL_FACE=on`.

use percent_encoding::percent_decode_str;

use super::{Pose, Setup, seconds};

impl Setup {
    /// Reads a link, with or without the `#` before it.
    pub fn from_link(link: &str) -> Result<Self, String> {
        let link = link.strip_prefix('#').unwrap_or(link);
        let (scene, query) = link.split_once('?').unwrap_or((link, ""));
        let mut setup = Self::of(scene);
        for pair in query.split('&').filter(|pair| !pair.is_empty()) {
            let (name, value) = pair.split_once('=').ok_or_else(|| format!("`{pair}` lacks a value"))?;
            let [name, value] =
                [name, value].map(|it| percent_decode_str(it).decode_utf8_lossy().into_owned());
            let numbers: Vec<f32> =
                value.split(',').map(str::parse).collect::<Result<_, _>>().unwrap_or_default();
            match (name.as_str(), &numbers[..]) {
                ("@time", &[time]) => setup.time = seconds(time.into())?,
                ("@camera", &[yaw, pitch, distance, ref target @ ..]) if [0, 3].contains(&target.len()) => {
                    let [yaw, pitch, distance] = [yaw, pitch, distance].map(Some);
                    setup.cameras.push(Pose { yaw, pitch, distance, target: target.try_into().ok() })
                }
                _ if name.starts_with('@') => {
                    return Err(format!("`{pair}` is neither @time=SECONDS nor @camera=YAW,PITCH,DISTANCE"));
                }
                _ if name.starts_with("GL_") => drop(setup.overrides.insert(name, value)),
                _ => setup.knobs.set(&name, value),
            }
        }
        setup.checked()
    }
}

//! One shader in the editor, and the file that it may come from.

use std::{
    fs::File,
    io::{self, Read},
    path::{Path, PathBuf},
};

use encoding_rs::UTF_8;

use crate::{ShaderStage, limits::SHADER_BYTES, scene::replace_file};

#[derive(Debug, thiserror::Error)]
#[error("{}: {reason}", path.display())]
pub(in crate::app) struct SheetError {
    path: PathBuf,
    reason: io::Error,
}

#[derive(Clone)]
pub(in crate::app) struct Sheet {
    pub stage: ShaderStage,
    pub name: String,
    /// Its lines end in `\n`, whatever the file's do.
    pub text: String,
    /// The text that editing started from.
    saved: String,
    /// The path, and the bytes that were seen there last.
    file: Option<(PathBuf, Vec<u8>)>,
    /// What keeps the text and the file apart.
    pub trouble: Option<String>,
}

fn read(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    match File::open(path)?.take(SHADER_BYTES as u64 + 1).read_to_end(&mut bytes)? {
        ..=SHADER_BYTES => Ok(bytes),
        _ => Err(io::Error::other(format!("this is past a shader's limit of {SHADER_BYTES} bytes"))),
    }
}

fn decode(bytes: &[u8]) -> String {
    UTF_8.decode(bytes).0.replace("\r\n", "\n").replace('\r', "\n")
}

fn named_stage(path: &Path) -> Option<ShaderStage> {
    path.file_name()?.to_string_lossy().to_lowercase().rsplit(['.', '_', '-']).find_map(|part| match part {
        "vert" | "vertex" | "vs" | "vsh" | "vp" | "vshader" => Some(ShaderStage::Vertex),
        "frag" | "fragment" | "fs" | "fsh" | "fp" | "fshader" => Some(ShaderStage::Fragment),
        _ => None,
    })
}

impl Sheet {
    pub fn new(stage: ShaderStage, name: &str, text: &str) -> Self {
        Self { stage, name: name.into(), text: text.into(), saved: text.into(), file: None, trouble: None }
    }

    /// Each file's name gives its stage. Of two files that are both silent on it, the vertex shader comes first.
    pub fn open_all(paths: &[PathBuf]) -> Result<Vec<Self>, SheetError> {
        let by_order = paths.len() == 2 && paths.iter().all(|path| named_stage(path).is_none());
        let open = |(place, path): (usize, &PathBuf)| {
            let fail = |reason| SheetError { path: path.clone(), reason };
            let stage = named_stage(path)
                .or_else(|| by_order.then(|| [ShaderStage::Vertex, ShaderStage::Fragment][place]));
            let bytes = read(path).map_err(fail)?;
            let stage = stage.ok_or_else(|| {
                fail(io::Error::other("the name does not tell the stage: end it in .vert or .frag"))
            })?;
            let sheet = Self::new(stage, &path.to_string_lossy(), &decode(&bytes));
            Ok(Self { file: Some((path.clone(), bytes)), ..sheet })
        };
        paths.iter().enumerate().map(open).collect()
    }

    pub fn has_file(&self) -> bool {
        self.file.is_some()
    }

    pub fn is_edited(&self) -> bool {
        self.text != self.saved
    }

    /// Without what has been typed since.
    pub fn as_saved(&self) -> Self {
        Self { text: self.saved.clone(), trouble: None, ..self.clone() }
    }

    /// Takes over what another editor has saved, unless that would lose what was typed here. Says whether
    /// anything has changed.
    pub fn poll(&mut self) -> bool {
        let is_edited = self.is_edited();
        // A file that is missing is most often being saved, so the text stays.
        let Some((Ok(bytes), seen)) = self.file.as_mut().map(|(path, seen)| (read(path), seen)) else {
            return false;
        };
        if bytes == *seen {
            return false;
        }
        (self.saved, *seen) = (decode(&bytes), bytes);
        if is_edited {
            self.trouble =
                Some("The file has changed too. Save keeps this text, and Revert takes the file's.".into());
        } else {
            *self = self.as_saved();
        }
        true
    }

    pub fn save(&mut self) {
        let Some((path, seen)) = &mut self.file else { return };
        let Ok(old) = std::str::from_utf8(seen) else {
            self.trouble = Some("The file is not UTF-8, so saving would spoil its comments.".into());
            return;
        };
        let mark = if old.starts_with('\u{FEFF}') { "\u{FEFF}" } else { "" };
        let new =
            format!("{mark}{}", self.text.replace('\n', if old.contains("\r\n") { "\r\n" } else { "\n" }));
        self.trouble = replace_file(path, |out| out.write_all(new.as_bytes()))
            .err()
            .map(|error| format!("Cannot save: {error}"));
        if self.trouble.is_none() {
            (self.saved, *seen) = (self.text.clone(), new.into());
        }
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn a_sheet_follows_its_file_and_loses_nothing_that_was_typed() {
        let folder = tempfile::tempdir().unwrap();
        let paths = [folder.path().join("a.frag")];
        let write = |bytes: &[u8]| fs::write(&paths[0], bytes).unwrap();
        write(b"one");
        let mut sheet = Sheet::open_all(&paths).unwrap().remove(0);
        assert!(!sheet.poll());
        write(b"two\r\n");
        assert!(sheet.poll() && sheet.text == "two\n");

        sheet.text += "typed\n";
        write(b"three\r\n");
        assert!(sheet.poll() && sheet.trouble.is_some() && sheet.as_saved().text == "three\n");
        sheet.save();
        assert_eq!(fs::read(&paths[0]).unwrap(), b"two\r\ntyped\r\n");

        write(b"// \xB2\xE2");
        sheet.poll();
        sheet.save();
        assert!(sheet.trouble.is_some() && fs::read(&paths[0]).unwrap() == b"// \xB2\xE2");
    }
}

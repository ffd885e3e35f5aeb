//! `glclassic completions`: a script that has a shell complete commands, flags and scenes.

use std::io::{self, Write};

use clap::{Command, builder::PossibleValuesParser};
use clap_complete::Shell;

use super::Outcome;
use crate::app::Catalog;

pub fn print(shell: Shell, command: Command, name: &str, catalog: &Catalog) -> Outcome {
    let with_scenes = |command: Command| {
        let scenes = PossibleValuesParser::new(catalog.entries().iter().map(|entry| entry.name.clone()));
        command.mut_args(|it| if it.get_id() == "scene" { it.value_parser(scenes.clone()) } else { it })
    };
    // The generator would panic at a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut with_scenes(command).mut_subcommands(with_scenes), name, &mut script);
    Ok(io::stdout().write_all(&script)?)
}

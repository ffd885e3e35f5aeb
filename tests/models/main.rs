//! OBJ and MTL files as people really have them: read, drawn, refused and saved.

mod assimp;
mod drawing;
mod folder;
mod gaps;
mod geometry;
mod materials;
mod mutations;
mod refusals;
mod saving;
mod spellings;
mod transparency;

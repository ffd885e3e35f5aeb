//! A global is one variable in all the shaders of a stage, and a uniform or a varying in both stages.

use std::fmt::Display;

use rustc_hash::FxHashMap;

use super::Linking;
use crate::glsl::{
    ir::{Shader, Storage, Variable},
    source::Message,
    types::Type,
};

#[derive(Clone)]
pub(in crate::glsl) struct Global<'a> {
    pub name: &'a str,
    /// Its declarations in all shaders, merged into one.
    pub variable: Variable,
    /// Whether code that can run refers to it.
    pub active: bool,
    declared_in: &'a Shader,
}

impl Global<'_> {
    pub fn ty(&self) -> Type {
        self.variable.settled_type()
    }

    pub(super) fn error(&self, text: impl Display, hint: &str) -> Box<Message> {
        self.declared_in.error(self.variable.span, text, hint)
    }

    /// Takes on the length and the first value that another declaration gives.
    fn agree_with(&mut self, other: &Self) -> Linking {
        let all_invariant =
            self.declared_in.language.all_invariant || other.declared_in.language.all_invariant;
        let (name, ours, theirs) = (self.name, &mut self.variable, &other.variable);
        let differs =
            |how: String| Err(other.error(format_args!("`{name}` {how}"), "declare it alike in all shaders"));
        let ((our_element, our_length), (their_element, their_length)) =
            (ours.ty.fingerprint(), theirs.ty.fingerprint());
        let is_open = matches!((our_length, their_length), (Some(0), Some(_)) | (Some(_), Some(0)));
        if our_element != their_element || (our_length != their_length && !is_open) {
            let other_fields =
                if ours.ty.to_string() == theirs.ty.to_string() { " with other fields" } else { "" };
            return differs(format!(
                "is `{}` here, but `{}`{other_fields} in another shader",
                theirs.ty, ours.ty
            ));
        }
        if ours.storage != theirs.storage {
            let (here, there) = (theirs.storage.word(), ours.storage.word());
            return differs(format!("is {here} here, but {there} in another shader"));
        }
        let invariance_differs = ours.invariant != theirs.invariant && !all_invariant;
        if (ours.centroid != theirs.centroid || invariance_differs) && !ours.is_built_in() {
            return differs("is `centroid` or `invariant` in only one shader".into());
        }
        if ours.has_initializer
            && theirs.has_initializer
            && (ours.value.is_none() || ours.value != theirs.value)
        {
            return differs("has another initialiser in another shader".into());
        }
        if our_length == Some(0) {
            ours.ty = theirs.ty.clone();
        }
        ours.reach = ours.reach.max(theirs.reach);
        if let Some(length) = ours.ty.array_length().filter(|&length| length > 0 && length < ours.reach) {
            return differs(format!(
                "has {length} elements in one shader, and is indexed past them in another"
            ));
        }
        if theirs.has_initializer {
            (ours.has_initializer, ours.value) = (true, theirs.value.clone());
        }
        Ok(())
    }
}

#[derive(Default)]
pub(in crate::glsl) struct Globals<'a> {
    /// In the order of their declarations.
    all: Vec<Global<'a>>,
    places: FxHashMap<&'a str, usize>,
}

impl<'a> Globals<'a> {
    pub(super) fn new(shaders: &[&'a Shader]) -> Linking<Self> {
        let mut globals = Self::default();
        for &shader in shaders {
            let is_there = |it: &&Variable| it.used || it.ty.array_length().is_some() || !it.is_built_in();
            for variable in shader.variables.iter().filter(|it| it.global).filter(is_there) {
                let new = Global {
                    name: &variable.name,
                    variable: variable.clone(),
                    active: false,
                    declared_in: shader,
                };
                let place = *globals.places.entry(new.name).or_insert(globals.all.len());
                let Some(known) = globals.all.get_mut(place) else {
                    globals.all.push(new);
                    continue;
                };
                known.agree_with(&new)?;
                known.variable.written |= variable.written;
                known.variable.elements |= variable.elements;
                if !known.variable.used {
                    (known.declared_in, known.variable.span) = (shader, variable.span);
                }
            }
        }
        Ok(globals)
    }

    pub(super) fn share_with(&mut self, fragment: &mut Self) -> Linking {
        for theirs in fragment.all.iter_mut().filter(|it| !it.variable.is_built_in()) {
            let storage = theirs.variable.storage;
            if let Some(ours) = self.places.get(theirs.name).map(|&place| &mut self.all[place])
                && matches!(storage, Storage::Uniform | Storage::Varying)
                && ours.variable.storage == storage
            {
                ours.agree_with(theirs)?;
                theirs.agree_with(ours)?;
            }
        }
        Ok(())
    }

    pub(super) fn activate(&mut self, name: &str) {
        self.all[self.places[name]].active = true;
    }

    pub fn get(&self, name: &str) -> Option<&Global<'a>> {
        self.places.get(name).map(|&place| &self.all[place])
    }

    pub fn active(&self) -> impl Iterator<Item = &Global<'a>> {
        self.all.iter().filter(|it| it.active)
    }
}

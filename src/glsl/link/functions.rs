//! Finds each function's definition in a stage, and the order in which they can be declared.

use rustc_hash::FxHashMap;

use super::{Linking, fail};
use crate::{
    glsl::{
        ir::{Body, Function, Shader},
        types::Type,
    },
    types::{
        ShaderStage,
        limits::{INLINED_CALLS, SHADER_NESTING},
    },
};

#[derive(Clone, Copy)]
pub(in crate::glsl) struct Definition<'a> {
    /// Its place among those of the stage.
    pub number: usize,
    pub shader: &'a Shader,
    pub function: &'a Function,
    pub body: &'a Body,
}

type Signature<'a> = (&'a str, Vec<(u64, Option<usize>)>);

fn signature(function: &Function) -> Signature<'_> {
    (&function.name, function.types().map(Type::fingerprint).collect())
}

#[derive(Default)]
pub(in crate::glsl) struct Definitions<'a> {
    all: Vec<Definition<'a>>,
    numbers: FxHashMap<Signature<'a>, usize>,
}

#[derive(Clone, Copy)]
enum Visit {
    Pending,
    Entered,
    /// The function has been visited, and makes this many calls at any depth.
    Done(usize),
}

struct Walk<'a, 'b> {
    definitions: &'b Definitions<'a>,
    visits: Vec<Visit>,
    order: Vec<Definition<'a>>,
    /// Whether `main` reaches these functions. Unreachable ones may call functions that are never defined.
    can_run: bool,
}

impl<'a> Definitions<'a> {
    pub(super) fn new(shaders: &[&'a Shader]) -> Linking<Self> {
        let mut found = Self::default();
        for &shader in shaders {
            for function in &shader.functions {
                let (Some(body), number) = (&function.body, found.all.len()) else { continue };
                if found.numbers.insert(signature(function), number).is_some() {
                    let text = format_args!("`{function}` is also defined in another shader");
                    return Err(shader.error(
                        function.span,
                        text,
                        "keep one, and make the other a prototype",
                    ));
                }
                found.all.push(Definition { number, shader, function, body });
            }
        }
        Ok(found)
    }

    pub fn find(&self, declared: &Function) -> Option<Definition<'a>> {
        self.numbers.get(&signature(declared)).map(|&number| self.all[number])
    }

    pub(super) fn reachable(&self, shaders: &[&'a Shader]) -> Linking<Vec<Definition<'a>>> {
        let stage = if shaders[0].stage == ShaderStage::Vertex { "vertex" } else { "fragment" };
        let Some(&main) = self.numbers.get(&("main", Vec::new())) else {
            return fail(format_args!("the {stage} shader has no `main`"), "add `void main()`");
        };
        let visits = vec![Visit::Pending; self.all.len()];
        let mut walk = Walk { definitions: self, visits, order: Vec::new(), can_run: true };
        let mut calls = 0_usize;
        for shader in shaders {
            calls = calls.saturating_add(walk.calls_in(shader, &shader.initializers, 0)?);
        }
        if calls.saturating_add(walk.visit(self.all[main], 0)?) > INLINED_CALLS {
            let text = format_args!("the {stage} shader makes more calls than the limit of {INLINED_CALLS}");
            return fail(text, "hosts write out every call where it is made: use loops");
        }
        let order = std::mem::take(&mut walk.order);
        walk.can_run = false;
        self.all.iter().try_for_each(|&definition| walk.visit(definition, 0).map(drop))?;
        Ok(order)
    }
}

impl<'a> Walk<'a, '_> {
    fn visit(&mut self, definition: Definition<'a>, depth: usize) -> Linking<usize> {
        if let Visit::Done(calls) = self.visits[definition.number] {
            return Ok(calls);
        }
        self.visits[definition.number] = Visit::Entered;
        let calls = self.calls_in(definition.shader, definition.body, depth)?;
        self.visits[definition.number] = Visit::Done(calls);
        self.order.push(definition);
        Ok(calls)
    }

    fn calls_in(&mut self, shader: &Shader, body: &Body, depth: usize) -> Linking<usize> {
        let mut calls = body.calls.len();
        for &(id, at) in &body.calls {
            let declared = &shader.functions[id.0];
            let refusal = |what: &str, hint| Err(shader.error(at, format_args!("`{declared}` {what}"), hint));
            let Some(callee) = self.definitions.find(declared) else {
                if self.can_run {
                    return refusal("is declared, but never defined", "attach the shader that defines it");
                }
                continue;
            };
            let passing = |it: &Function| Vec::from_iter(it.parameters.iter().map(|it| it.0.writes()));
            if callee.function.returns.fingerprint() != declared.returns.fingerprint()
                || passing(callee.function) != passing(declared)
            {
                return refusal("is defined in another way in another shader", "make the prototype match");
            }
            if let Visit::Entered = self.visits[callee.number] {
                return refusal("calls itself", "GLSL has no recursion: use a loop");
            }
            if depth == SHADER_NESTING {
                return refusal(
                    &format!("is called past the limit of {SHADER_NESTING} deep"),
                    "join functions",
                );
            }
            calls = calls.saturating_add(self.visit(callee, depth + 1)?);
        }
        Ok(calls)
    }
}

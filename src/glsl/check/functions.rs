//! The declarations and definitions of functions: section 6.1.

use std::mem::take;

use glsl_lang::ast::{self, FunctionParameterDeclarationData as Parameter};

use super::{Checker, declarations::qualifier_words, scopes::Symbol};
use crate::{
    glsl::{
        ir::{Function, FunctionId, Passing, Storage, Variable, VariableId},
        source::Checked,
        types::Type,
    },
    types::limits::OVERLOADS,
};

impl Checker<'_> {
    pub(super) fn declare_function(&mut self, prototype: &ast::FunctionPrototype) -> Checked<FunctionId> {
        let (at, name) = (self.span(&prototype.name), &prototype.name.0);
        self.check_name(name, at)?;
        require!(
            self.scopes.is_global() || !self.language.is_120,
            at,
            "functions are declared outside functions"
        );
        let taken = match self.scopes.find_innermost(name) {
            Some(Symbol::Variable(_)) => self.language.is_120,
            other => other.is_some(),
        };
        require!(!taken, at, "`{name}` is already declared in this scope");
        require!(prototype.ty.qualifier.is_none(), at, "what a function returns takes no qualifiers");
        let returns = self.type_of(&prototype.ty.ty)?;
        require!(returns.array_length() != Some(0), at, "the array that `{name}` returns needs a length");
        require!(!returns.has_sampler(), at, "a function cannot return a sampler");

        let mut parameters =
            prototype.parameters.iter().map(|it| self.parameter(it)).collect::<Checked<Vec<_>>>()?;
        if let [(Passing::In, Type::Void)] = parameters[..] {
            parameters.clear();
        }
        require!(
            parameters.iter().all(|it| it.1 != Type::Void),
            at,
            "`void` must stand alone in the parentheses"
        );
        let is_plain = returns == Type::Void && parameters.is_empty();
        require!(name != "main" || is_plain, at, "`main` takes and returns nothing", "write `void main()`");

        let overloads = self.overloads.entry(name.clone()).or_default();
        let takes_the_same =
            |id: &&FunctionId| self.functions[id.0].types().eq(parameters.iter().map(|it| &it.1));
        if let Some(&id) = overloads.iter().find(takes_the_same) {
            let earlier = &self.functions[id.0];
            require!(earlier.returns == returns, at, "`{earlier}` was declared to return another type");
            require!(earlier.parameters == parameters, at, "`{earlier}` was declared with other qualifiers");
            return Ok(id);
        }
        require!(overloads.len() < OVERLOADS, at, "`{name}` is past the limit of {OVERLOADS} overloads");
        let id = *overloads.push_mut(FunctionId(self.functions.len()));
        self.functions.push(Function { name: name.clone(), span: at, returns, parameters, body: None });
        Ok(id)
    }

    fn parameter(&mut self, parameter: &ast::FunctionParameterDeclaration) -> Checked<(Passing, Type)> {
        let at = self.span(parameter);
        let (qualifier, specifier, named) = match &parameter.content {
            Parameter::Named(qualifier, named) => (qualifier, &named.ty, Some(&named.ident)),
            Parameter::Unnamed(qualifier, specifier) => (qualifier, specifier, None),
        };
        let words = qualifier_words(qualifier.as_ref());
        let passing = match words[..] {
            [] | ["in"] => Passing::In,
            ["const"] | ["const", "in"] => Passing::ConstIn,
            ["out"] => Passing::Out,
            ["inout"] => Passing::InOut,
            _ => return Err(at.mistake(format_args!("a parameter cannot be `{}`", words.join(" ")))),
        };
        let ty = if named.is_none() && specifier.array_specifier.is_some() {
            // Also GLSL 1.10 has `float[3]` here.
            let element = ast::TypeSpecifierData { array_specifier: None, ty: specifier.ty.clone() };
            let element = self.type_of(&ast::Node::new(element, specifier.span))?;
            self.arrayed(element, specifier.array_specifier.as_ref())?
        } else {
            let element = self.type_of(specifier)?;
            self.arrayed(element, named.and_then(|it| it.array_spec.as_ref()))?
        };
        require!(ty != Type::Void || named.is_none(), at, "a parameter cannot be `void`");
        require!(ty.array_length() != Some(0), at, "an array that is a parameter needs a length");
        if passing.writes() {
            require!(!ty.has_sampler(), at, "a sampler cannot be written to");
            if ty.array_length().is_some() {
                self.needs_120(at, "arrays as `out` parameters")?;
            }
        }
        Ok((passing, ty))
    }

    pub(super) fn define_function(&mut self, definition: &ast::FunctionDefinition) -> Checked {
        let prototype = &definition.prototype;
        let id = self.declare_function(prototype).inspect_err(|_| self.lost_a_name = true)?;
        let (at, function) = (self.span(&prototype.name), &mut self.functions[id.0]);
        require!(function.body.is_none(), at, "`{function}` is already defined");
        function.span = at;
        (self.returns, self.has_returned) = (function.returns.clone(), false);

        let (outer_body, outer_temporaries) = (take(&mut self.body), take(&mut self.temporaries));
        let outcome: Checked = self.scoped(|checker| {
            checker.body.parameters = checker.name_parameters(id, prototype)?;
            let mut statements = Vec::new();
            checker.statements(&definition.statement.statement_list, &mut statements);
            checker.body.statements = statements;
            Ok(())
        });
        self.functions[id.0].body = Some(self.finish_body(outer_body));
        self.temporaries = outer_temporaries;
        let Function { name, returns, .. } = &self.functions[id.0];
        outcome?;
        require!(self.has_returned || *returns == Type::Void, at, "`{name}` never returns its `{returns}`");
        Ok(())
    }

    fn name_parameters(
        &mut self,
        id: FunctionId,
        prototype: &ast::FunctionPrototype,
    ) -> Checked<Vec<VariableId>> {
        let parameters = self.functions[id.0].parameters.clone();
        let each = parameters.into_iter().zip(&prototype.parameters).map(|((passing, ty), written)| {
            let at = self.span(written);
            let Parameter::Named(_, named) = &written.content else {
                refuse!(at, "this parameter needs a name")
            };
            let storage = if passing == Passing::ConstIn { Storage::ReadOnly } else { Storage::Plain };
            self.add_variable(Variable::new(named.ident.ident.0.clone(), ty, at, storage))
        });
        each.collect()
    }
}

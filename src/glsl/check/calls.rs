//! Calls and constructors: sections 5.4 and 6.1.

use glsl_lang::ast::{self, ExprData, FunIdentifierData};

use super::{
    Checker,
    declarations::within_size,
    scopes::{NameKind, Symbol},
};
use crate::{
    glsl::{
        ir::{Expr, ExprKind, Function, FunctionId, Passing, Storage, Variable, VariableId},
        source::{Checked, Mistake, Span},
        types::{Numeric, Type},
    },
    types::ShaderStage,
};

/// The built-in functions that GLSL 1.20 added.
const NEWER: [&str; 2] = ["outerProduct", "transpose"];

type Argument = (Expr, Span);

#[derive(Clone, Copy)]
enum Callee {
    Own(FunctionId),
    BuiltIn(&'static Function),
}

/// Whether each argument has its parameter's type, or with `loosely` can be converted on its way in or out.
fn takes(function: &Function, arguments: &[Argument], loosely: bool) -> bool {
    let fits = |((passing, wanted), (given, _)): (&(Passing, Type), &Argument)| match passing {
        _ if given.ty == *wanted => true,
        Passing::In | Passing::ConstIn => loosely && given.ty.promoted().as_ref() == Some(wanted),
        Passing::Out => loosely && wanted.promoted().as_ref() == Some(&given.ty),
        Passing::InOut => false,
    };
    function.parameters.len() == arguments.len() && function.parameters.iter().zip(arguments).all(fits)
}

impl Checker<'_> {
    pub(super) fn call(
        &mut self,
        called: &ast::FunIdentifier,
        arguments: &[ast::Expr],
        at: Span,
    ) -> Checked<Expr> {
        let arguments = arguments.iter().map(|it| Ok((self.whole(it)?, self.span(it))));
        let arguments = arguments.collect::<Checked<Vec<_>>>()?;
        let called = match &called.content {
            FunIdentifierData::Expr(called) => called,
            FunIdentifierData::TypeSpecifier(specifier) => {
                let declares = matches!(specifier.ty.content, ast::TypeSpecifierNonArrayData::Struct(_));
                require!(!declares, at, "a struct cannot be declared in an expression");
                let ty = self.type_of(specifier)?;
                return self.construct(ty, arguments, at);
            }
        };
        match &called.content {
            ExprData::Variable(name) => match self.scopes.find(name.as_str()) {
                Some(Symbol::Struct(found)) => self.construct(Type::Struct(found.clone()), arguments, at),
                Some(Symbol::Variable(_)) if self.language.is_120 => {
                    refuse!(
                        self.span(name),
                        "this names a variable here, and no function",
                        "rename the variable"
                    )
                }
                _ => self.call_function(name.as_str(), arguments, self.span(name)),
            },
            ExprData::Dot(array, name) if name.as_str() == "length" && arguments.is_empty() => {
                self.needs_120(at, "`.length()`")?;
                match self.whole(array)?.ty {
                    Type::Array(_, length) => Ok(Expr::literal(Type::INT, length as u32)),
                    ty => refuse!(at, "`{ty}` has no `.length()`", "the length of a vector is `length(v)`"),
                }
            }
            _ => refuse!(at, "this cannot be called"),
        }
    }

    fn function(&self, callee: Callee) -> &Function {
        match callee {
            Callee::Own(id) => &self.functions[id.0],
            Callee::BuiltIn(function) => function,
        }
    }

    fn resolve(&mut self, name: &str, arguments: &[Argument], at: Span) -> Checked<Callee> {
        let own = self.overloads.get(name).into_iter().flatten().copied().map(Callee::Own);
        // In GLSL 1.20, a function hides all the built-in ones of its name.
        let hides = self.language.is_120 && self.overloads.contains_key(name);
        let built_ins = self.built_ins.filter(|_| !hides && (self.language.is_120 || !NEWER.contains(&name)));
        let all = Vec::from_iter(
            own.chain(built_ins.into_iter().flat_map(|it| it.functions(name)).map(Callee::BuiltIn)),
        );
        if all.is_empty() {
            return Err(self.unknown(name, NameKind::Function, at));
        }
        let checker = &*self;
        let matching =
            |loosely| all.iter().copied().filter(move |&it| takes(checker.function(it), arguments, loosely));
        if let Some(exact) = matching(false).next() {
            return Ok(exact);
        }
        let mut loose = matching(true);
        match (loose.next(), loose.next()) {
            (None, _) if hides && self.built_ins.is_some_and(|it| it.has(name)) => Err(self
                .no_overload(&all, arguments, at)
                .hint("yours hides the built-in ones: give it another name")),
            (None, _) => Err(self.no_overload(&all, arguments, at)),
            (Some(_), _) if !self.language.is_120 => {
                Err(self.no_overload(&all, arguments, at).hint(self.float_hint()))
            }
            (Some(only), None | Some(Callee::BuiltIn(_))) => Ok(only),
            (Some(one), Some(other)) => {
                let (one, other) = (self.function(one), self.function(other));
                refuse!(at, "this could mean `{one}` or `{other}`", "convert the arguments yourself")
            }
        }
    }

    fn no_overload(&self, all: &[Callee], arguments: &[Argument], at: Span) -> Box<Mistake> {
        const SHOWN: usize = 3;
        let mut nearest = Vec::from_iter(all.iter().map(|&it| self.function(it)));
        nearest.sort_by_key(|function| {
            let misfits = function.types().zip(arguments).filter(|(wanted, given)| **wanted != given.0.ty);
            (function.parameters.len().abs_diff(arguments.len()), misfits.count())
        });
        let given = Vec::from_iter(arguments.iter().map(|it| it.0.ty.to_string())).join(", ");
        let shown = Vec::from_iter(nearest.iter().take(SHOWN).map(|it| format!("`{it}`"))).join(", ");
        at.mistake(format_args!("there is no `{}({given})`", nearest[0].name))
            .hint(format_args!("there is {shown}"))
    }

    fn call_function(&mut self, name: &str, arguments: Vec<Argument>, at: Span) -> Checked<Expr> {
        let callee = self.resolve(name, &arguments, at)?;
        let Function { parameters, returns, .. } = self.function(callee);
        let (parameters, returns) = (parameters.clone(), returns.clone());
        let (mut passed, mut before, mut copies_out) = (Vec::new(), Vec::new(), Vec::new());
        for ((passing, wanted), (mut argument, at)) in parameters.iter().zip(arguments) {
            if passing.writes() {
                self.write_to(&argument, at)?;
            }
            passed.push(if *passing == Passing::Out && argument.ty != *wanted {
                // The host converts nothing, so the value comes out by way of a variable of its own type.
                self.settle_indices(&mut argument, &mut before, at);
                let between = self.temporary(wanted, at);
                let (ty, received) = (argument.ty.clone(), self.refer_to(between));
                let kind = ExprKind::Binary("=", Box::new([argument, self.promote(received, at)?]));
                copies_out.push(Expr { ty, kind, value: None });
                self.refer_to(between)
            } else {
                self.convert(argument, wanted, at)?
            });
        }
        match callee {
            Callee::BuiltIn(function) => self.call_built_in(function, passed, at),
            Callee::Own(id) => {
                self.body.calls.push((id, at));
                let call = Expr { ty: returns, kind: ExprKind::Call(id, passed), value: None };
                Ok(before
                    .into_iter()
                    .rfold(self.followed_by(call, copies_out, at), |rest, step| step.then(rest)))
            }
        }
    }

    fn temporary(&mut self, ty: &Type, at: Span) -> VariableId {
        self.variables.push(Variable::new("between".into(), ty.clone(), at, Storage::Plain));
        *self.temporaries.push_mut(VariableId(self.variables.len() - 1))
    }

    /// An expression with the call's value, which also evaluates the steps after it.
    fn followed_by(&mut self, mut call: Expr, mut steps: Vec<Expr>, at: Span) -> Expr {
        if !steps.is_empty() && call.ty != Type::Void {
            let result = self.temporary(&call.ty, at);
            call = self.assignment_to(result, call);
            steps.push(self.refer_to(result));
        }
        let ty = call.ty.clone();
        Expr { ty, ..steps.into_iter().fold(call, Expr::then) }
    }

    /// Has the indices of what is written to worked out before the call, which might change them.
    fn settle_indices(&mut self, target: &mut Expr, before: &mut Vec<Expr>, at: Span) {
        match &mut target.kind {
            ExprKind::Field(whole, _) | ExprKind::Swizzle(whole, _) => self.settle_indices(whole, before, at),
            ExprKind::Index(operands) => {
                self.settle_indices(&mut operands[0], before, at);
                if operands[1].value.is_none() {
                    let settled = self.temporary(&Type::INT, at);
                    let index = std::mem::replace(&mut operands[1], self.refer_to(settled));
                    before.push(self.assignment_to(settled, index));
                }
            }
            _ => {}
        }
    }

    fn call_built_in(
        &mut self,
        function: &'static Function,
        arguments: Vec<Expr>,
        at: Span,
    ) -> Checked<Expr> {
        let name = &function.name;
        let needs_extension =
            name.ends_with("GradARB") || (name.ends_with("Lod") && self.stage == ShaderStage::Fragment);
        require!(
            self.language.texture_lod || !needs_extension,
            at,
            "here `{name}` needs an extension",
            "add `#extension GL_ARB_shader_texture_lod : enable`",
        );
        self.body.built_in_calls.push(function);
        if let ("ftransform", Some(&Symbol::Variable(position))) =
            (name.as_str(), self.scopes.find("gl_Vertex"))
        {
            self.refer_to(position);
        }
        let (ty, kind) = (function.returns.clone(), ExprKind::BuiltInCall(function, arguments));
        if self.language.is_120 { self.make(ty, kind, at) } else { Ok(Expr { ty, kind, value: None }) }
    }

    fn construct(&mut self, mut ty: Type, arguments: Vec<Argument>, at: Span) -> Checked<Expr> {
        let given = arguments.len();
        require!(given > 0, at, "`{ty}(...)` needs something to be made of");
        if ty.array_length() == Some(0) {
            ty = within_size(ty.with_length(given), at)?;
        }
        let parts: Vec<&Type> = match (&ty, ty.numeric()) {
            (_, Some(made)) => {
                self.check_components(made, &arguments, at)?;
                let kind = ExprKind::Construct(arguments.into_iter().map(|it| it.0).collect());
                return self.make(ty, kind, at);
            }
            (Type::Struct(declared), _) if !ty.has_sampler() => {
                declared.fields.iter().map(|it| &it.1).collect()
            }
            (Type::Array(element, length), _) if !ty.has_sampler() => vec![element; *length],
            _ => refuse!(at, "`{ty}` has no constructor"),
        };
        let wanted = parts.len();
        require!(given == wanted, at, "`{ty}(...)` takes {wanted} arguments, but has {given}");
        let converted =
            parts.into_iter().zip(arguments).map(|(part, (argument, at))| self.convert(argument, part, at));
        let kind = ExprKind::Construct(converted.collect::<Checked<_>>()?);
        self.make(ty, kind, at)
    }

    fn check_components(&self, made: Numeric, arguments: &[Argument], at: Span) -> Checked {
        let (ty, wanted, mut given) = (Type::from(made), made.size(), 0);
        for (Expr { ty: part, .. }, at) in arguments {
            let Some(numeric) = part.numeric() else { refuse!(at, "`{ty}` cannot be made of `{part}`") };
            require!(given < wanted, at, "this is one argument too many: `{ty}` has its {wanted} components");
            if made.is_matrix() && numeric.is_matrix() {
                require!(arguments.len() == 1, at, "a matrix that is made of a matrix takes nothing else");
                return self.needs_120(*at, "matrices made of matrices");
            }
            given += numeric.size();
        }
        require!(given >= wanted || given == 1, at, "`{ty}` has {wanted} components, but gets {given}");
        Ok(())
    }
}

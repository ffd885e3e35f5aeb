//! Variables and their parts, and what may be assigned to: sections 5.5 to 5.8.

use glsl_lang::ast::{self, ExprData};

use super::{
    Checker,
    declarations::within_size,
    scopes::{NameKind, Symbol, did_you_mean},
};
use crate::{
    glsl::{
        constant::fold,
        ir::{Expr, ExprKind, Storage, Variable, VariableId},
        source::{Checked, Span},
        types::{Numeric, Type},
        words::NEEDS_120,
    },
    types::{
        ShaderStage,
        limits::{CONSTANT_NUMBERS, TEXTURE_UNITS},
    },
};

impl Checker<'_> {
    pub(super) fn expression(&mut self, expression: &ast::Expr) -> Checked<Expr> {
        let at = self.span(expression);
        match &expression.content {
            ExprData::Variable(name) => {
                let id = self.find_variable(name)?;
                self.variables[id.0].elements = u8::MAX;
                Ok(self.refer_to(id))
            }
            ExprData::IntConst(value) => Ok(Expr::literal(Type::INT, *value)),
            ExprData::FloatConst(value) => Ok(Expr::literal(Type::FLOAT, *value)),
            ExprData::BoolConst(value) => Ok(Expr::literal(Type::BOOL, *value)),
            ExprData::Unary(operator, operand) => self.prefix(operator, operand, at),
            ExprData::PostInc(operand) => self.count("++", operand, ExprKind::Postfix),
            ExprData::PostDec(operand) => self.count("--", operand, ExprKind::Postfix),
            ExprData::Binary(operator, left, right) => self.binary(operator, left, right),
            ExprData::Assignment(target, operator, value) => self.assignment(operator, target, value),
            ExprData::Ternary(condition, then, otherwise) => self.ternary(condition, then, otherwise, at),
            ExprData::Comma(first, second) => {
                let operands = [self.whole(first)?, self.whole(second)?];
                self.make(operands[1].ty.clone(), ExprKind::Binary(",", operands.into()), at)
            }
            ExprData::Bracket(whole, index) => self.index(whole, index),
            ExprData::Dot(whole, name) => self.select(whole, name),
            ExprData::FunCall(called, arguments) => self.call(called, arguments, at),
            ExprData::UIntConst(_) | ExprData::DoubleConst(_) => unreachable!("no token is of these types"),
        }
    }

    /// An expression that is used as a whole, and not only indexed.
    pub(super) fn whole(&mut self, expression: &ast::Expr) -> Checked<Expr> {
        let checked = self.expression(expression)?;
        let at = self.span(expression);
        require!(checked.ty.array_length() != Some(0), at, "this array has no length", "declare it with one");
        Ok(checked)
    }

    /// Works out the value, if the operands are constant.
    pub(super) fn make(&mut self, ty: Type, kind: ExprKind, at: Span) -> Checked<Expr> {
        let value = fold(&ty, &kind);
        let compared = if let ExprKind::Binary(_, operands) = &kind { operands[0].ty.size() } else { 0 };
        self.count_numbers(value.as_ref().map_or(0, |it| it.len().max(compared)), at)?;
        Ok(Expr { ty, kind, value })
    }

    pub(super) fn count_numbers(&mut self, count: usize, at: Span) -> Checked {
        self.constant_numbers += count;
        let fits = self.constant_numbers <= CONSTANT_NUMBERS;
        require!(fits, at, "constant expressions are past the limit of {CONSTANT_NUMBERS} numbers");
        Ok(())
    }

    pub(super) fn find_variable(&mut self, name: &ast::Identifier) -> Checked<VariableId> {
        let (at, name) = (self.span(name), name.as_str());
        let id = match self.scopes.find(name) {
            Some(Symbol::Variable(id)) => *id,
            Some(Symbol::Struct(_)) => refuse!(at, "`{name}` is a type, and no variable"),
            None => return Err(self.unknown(name, NameKind::Variable, at)),
        };
        // A built-in has no declaration in this shader, so messages point at its first use.
        let variable = &mut self.variables[id.0];
        if variable.is_built_in() && !variable.used {
            variable.span = at;
        }
        Ok(id)
    }

    pub(super) fn refer_to(&mut self, id: VariableId) -> Expr {
        let variable = &mut self.variables[id.0];
        variable.used = true;
        self.body.globals.extend(variable.global.then_some(id));
        let value = variable.value.clone().filter(|_| variable.storage == Storage::Const);
        Expr { ty: variable.ty.clone(), kind: ExprKind::Variable(id), value }
    }

    fn index(&mut self, whole: &ast::Expr, index: &ast::Expr) -> Checked<Expr> {
        let (whole_at, at) = (self.span(whole), self.span(index));
        let whole = match &whole.content {
            ExprData::Variable(name) => self.find_variable(name).map(|id| self.refer_to(id))?,
            _ => self.whole(whole)?,
        };
        let (ty, mut length) = match (&whole.ty, whole.ty.numeric()) {
            (Type::Array(element, length), _) => (Type::clone(element), *length),
            (_, Some(matrix)) if matrix.is_matrix() => {
                (Numeric { columns: 1, ..matrix }.into(), matrix.columns)
            }
            (_, Some(vector)) if vector.rows > 1 => (Numeric { rows: 1, ..vector }.into(), vector.rows),
            (ty, _) => refuse!(whole_at, "`{ty}` cannot be indexed"),
        };
        let index = self.expression(index)?;
        let given = &index.ty;
        require!(*given == Type::INT, at, "an index is an `int`, and not `{given}`", "write `int(...)`");

        let variable =
            if let ExprKind::Variable(id) = whole.kind { self.variables.get_mut(id.0) } else { None };
        if let Some(&[place]) = index.value.as_deref() {
            require!(place >= 0.0, at, "the index {place} is negative");
            if length == 0 {
                within_size(ty.with_length(place as usize + 1), at)?;
                let is_built_in = variable.as_ref().is_some_and(|it| it.is_built_in());
                length = if is_built_in { TEXTURE_UNITS } else { usize::MAX };
            }
            let (place, last) = (place as usize, length - 1);
            require!(place <= last, at, "the index {place} is past the last one, {last}");
            if let Some(variable) = variable {
                variable.reach = variable.reach.max(place + 1);
                variable.elements |= 1_u8.unbounded_shl(place as u32);
            }
        } else {
            require!(
                length > 0,
                at,
                "an array without a length takes only constant indices",
                "declare it with one"
            );
            variable.into_iter().for_each(|it| it.elements = u8::MAX);
        }
        self.make(ty, ExprKind::Index(Box::new([whole, index])), at)
    }

    fn select(&mut self, whole: &ast::Expr, name: &ast::Identifier) -> Checked<Expr> {
        let (whole, at, name) = (self.expression(whole)?, self.span(name), name.as_str());
        let ty = whole.ty.clone();
        if let Some(declared) = ty.as_struct() {
            let Some(place) = declared.place_of(name) else {
                let hint = did_you_mean(name, declared.fields.iter().map(|it| it.0.as_str()));
                return Err(at.mistake(format_args!("`{ty}` has no field `{name}`")).maybe_hint(hint));
            };
            return self.make(declared.fields[place].1.clone(), ExprKind::Field(whole.into(), place), at);
        }
        let Some(vector) = ty.numeric().filter(|it| !it.is_matrix() && it.rows > 1) else {
            refuse!(at, "`{ty}` has no `.{name}`");
        };
        let places = |letters: &str| name.chars().map(|it| letters.find(it)).collect::<Option<Vec<_>>>();
        let Some(picks) = ["xyzw", "rgba", "stpq"].into_iter().find_map(places) else {
            refuse!(at, "`{ty}` has no `.{name}`", "take the letters from one of `xyzw`, `rgba` and `stpq`");
        };
        require!(picks.len() <= 4, at, "a vector has at most four components");
        let rows = vector.rows;
        require!(
            picks.iter().all(|&it| it < rows),
            at,
            "`.{name}` goes past the {rows} components of `{ty}`"
        );
        self.make(Numeric { rows: picks.len(), ..vector }.into(), ExprKind::Swizzle(whole.into(), picks), at)
    }

    /// Turns `int`s into `float`s where the language does, and otherwise leaves the expression as it is.
    pub(super) fn promote(&mut self, expression: Expr, at: Span) -> Checked<Expr> {
        match expression.ty.promoted().filter(|_| self.language.is_120) {
            Some(ty) if matches!(expression.kind, ExprKind::Literal) => {
                let rounded = expression.value.map(|it| [f64::from(it[0] as f32)].into());
                Ok(Expr { ty, kind: ExprKind::Literal, value: rounded })
            }
            Some(ty) => self.make(ty, ExprKind::Construct(vec![expression]), at),
            None => Ok(expression),
        }
    }

    pub(super) fn convert(&mut self, expression: Expr, wanted: &Type, at: Span) -> Checked<Expr> {
        let given = &expression.ty;
        let promotes = given.promoted().as_ref() == Some(wanted);
        let hint = match (given.numeric(), wanted.numeric()) {
            _ if given == wanted => return Ok(expression),
            _ if promotes && self.language.is_120 => return self.promote(expression, at),
            _ if promotes => Some(self.float_hint()),
            (Some(from), Some(to)) if from.size() < to.size() && from.size() > 1 && !to.is_matrix() => {
                Some(format!("add the missing components: `{wanted}(..., 1.0)`"))
            }
            (Some(_), Some(_)) => Some(format!("write `{wanted}(...)`")),
            _ => None,
        };
        Err(at.mistake(format_args!("this is `{given}`, but `{wanted}` is needed")).maybe_hint(hint))
    }

    pub(super) fn float_hint(&self) -> String {
        format!("GLSL 1.10 turns no `int` into a `float`: write `1.0` for `1`, or {NEEDS_120}")
    }

    pub(super) fn write_to(&mut self, target: &Expr, at: Span) -> Checked {
        require!(!target.ty.has_sampler(), at, "a sampler cannot be written to");
        if target.ty.has_array() {
            self.needs_120(at, "assignment of whole arrays")?;
        }
        let mut part = target;
        let id = loop {
            part = match &part.kind {
                ExprKind::Variable(id) => break id,
                ExprKind::Index(operands) => &operands[0],
                ExprKind::Field(whole, _) => whole,
                ExprKind::Swizzle(vector, picks) => {
                    let repeats = (1..picks.len()).any(|place| picks[..place].contains(&picks[place]));
                    require!(!repeats, at, "a component that is named twice cannot be written to");
                    vector
                }
                _ => refuse!(at, "this is a value, and cannot be written to"),
            };
        };
        let Variable { name, storage, written, .. } = &mut self.variables[id.0];
        let word = storage.word();
        *written =
            *storage == Storage::Plain || (*storage == Storage::Varying && self.stage == ShaderStage::Vertex);
        require!(*written, at, "`{name}` is `{word}`, and can only be read here", "copy it into a variable");
        Ok(())
    }
}

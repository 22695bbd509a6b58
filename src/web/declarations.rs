//! Writes the messages' types as TypeScript.

use super::bridge::refusal::Refusal;
use super::bridge::session::Call;
use std::collections::BTreeMap;
use ts_rs::{Config, TS, TypeVisitor};

#[derive(Default)]
pub struct Declarations {
    /// Each type's declaration, by its name.
    types: BTreeMap<String, String>,
    requests: String,
}

/// JSON has no integers of its own.
fn config() -> Config {
    Config::new().with_large_int("number")
}

impl Declarations {
    pub fn add_request<Q: TS + 'static, A: TS + 'static>(
        &mut self,
        name: &str,
        _handler: fn(Q, Call) -> Result<A, Refusal>,
    ) {
        self.visit::<Q>();
        self.visit::<A>();
        let (question, answer) = (Q::name(&config()), A::name(&config()));
        self.requests += &format!("  {name:?}: {{ question: {question}; answer: {answer} }};\n");
    }

    /// Each type that was visited.
    pub fn types(&self) -> String {
        self.types.values().map(|text| format!("export {text}\n")).collect()
    }

    pub fn finish(mut self) -> String {
        self.visit::<Refusal>();
        let types = self.types();
        format!(
            "// Made from src/web/bridge/.\n{types}export type Requests = {{\n{}}};\n",
            self.requests
        )
    }
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        T::visit_generics(self);
        // Only a type of our own has a file, and so a declaration.
        let is_own = T::output_path().is_some();
        if is_own && self.types.insert(T::ident(&config()), T::decl(&config())).is_none() {
            T::visit_dependencies(self);
        }
    }
}

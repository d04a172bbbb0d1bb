//! Generates the page's TypeScript types from the engine's.

use std::collections::BTreeMap;

use ts_rs::{Config, TS, TypeVisitor};

const HEAD: &str =
    "// Generated from the types of `src/web/`. `INSTA_UPDATE=always cargo test --lib protocol` writes it anew.\n";
const REPLY: &str = "export type Reply<Op extends keyof Operations> = { notes: string[] } & ({ value: Operations[Op][1] } | { error: Trouble });";

pub struct Protocol {
    config: Config,
    /// The declaration of each type, by its name.
    declarations: BTreeMap<String, String>,
    operations: Vec<String>,
}

impl TypeVisitor for Protocol {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        // ts-rs gives an output path only to the types that need a declaration, and none to `String` or `Vec`.
        if T::output_path().is_some() {
            let name = T::ident(&self.config);
            let declaration = format!("{}export {}", T::docs().unwrap_or_default(), T::decl(&self.config));
            if let Some(known) = self.declarations.insert(name.clone(), declaration.clone()) {
                assert_eq!(known, declaration, "two types are named {name}");
                // The type has been visited before, and so have those that it uses.
                return;
            }
        }
        T::visit_generics(self);
        T::visit_dependencies(self);
    }
}

impl Protocol {
    pub fn add_operation<Request: TS + 'static, Value: TS + 'static>(&mut self, name: &str) {
        self.visit::<Request>();
        self.visit::<Value>();
        self.operations.push(format!("  {name}: [{}, {}];\n", Request::name(&self.config), Value::name(&self.config)));
    }

    fn text(self) -> String {
        let declarations = self.declarations.into_values().collect::<Vec<_>>().join("\n\n");
        let operations = format!("export interface Operations {{\n{}}}", self.operations.concat());
        let text = format!(
            "{HEAD}\n{declarations}\n\n/** For each operation, its request and its value. */\n{operations}\n\n{REPLY}"
        );
        text.lines().map(|line| line.trim_end().to_owned() + "\n").collect()
    }
}

#[test]
#[expect(clippy::disallowed_methods, reason = "it checks, or writes, a file of the page's source")]
fn the_pages_protocol_is_the_engines() {
    let config = Config::new().with_large_int("number");
    let mut protocol = Protocol { config, declarations: BTreeMap::new(), operations: Vec::new() };
    super::describe_operations(&mut protocol);
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/web/src/protocol.ts");
    let text = protocol.text();
    if std::env::var("INSTA_UPDATE").is_ok_and(|wish| wish == "always") {
        std::fs::write(path, &text).unwrap();
    }
    assert!(
        std::fs::read_to_string(path).unwrap().lines().eq(text.lines()),
        "protocol.ts is out of date: see its first line"
    );
}

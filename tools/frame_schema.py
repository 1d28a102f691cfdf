"""Prints the JSON schema of the touch board's frames, from which `make lint` makes the page's types."""

import json

from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema

from bot.webapp.frames import shapes


class ForTypeScript(GenerateJsonSchema):
    def field_title_should_be_set(self, schema):
        return False

    def tuple_schema(self, schema):
        """In the older form, which is the one that json-schema-to-typescript reads."""
        made = super().tuple_schema(schema)
        return {"items" if key == "prefixItems" else key: value for key, value in made.items()}


named = [
    (name, "validation", TypeAdapter(shape)) for name, shape in vars(shapes).items() if name.endswith("Json")
]
found, schema = TypeAdapter.json_schemas(named, schema_generator=ForTypeScript)
for (name, _), own in found.items():
    schema["$defs"].setdefault(name, own | {"title": name})
schema["anyOf"] = [{"$ref": f"#/$defs/{name}"} for name in schema["$defs"]]
print(json.dumps(schema).replace('Json"', '"'))

// Writes the types of all that the server sends and takes, from its OpenAPI document.
import { writeFile } from "node:fs/promises";
import openapiTS, { astToString } from "openapi-typescript";
import ts from "typescript";

const DOCUMENT = new URL("../web/src/main/resources/org/arkush/web/openapi.yaml", import.meta.url);

const types = await openapiTS(DOCUMENT, {
  rootTypes: true,
  rootTypesNoSchemaPrefix: true,
  // The page replaces each stamp with its shapes as it arrives, so the rest of its code never meets one.
  postTransform(type, { path }) {
    if (path !== "#/components/schemas/Shape" || !ts.isUnionTypeNode(type)) return undefined;
    return ts.factory.createUnionTypeNode(type.types.filter((kind) => !astToString(kind).includes("StampShape")));
  },
});
await writeFile(new URL("src/base/wire.d.ts", import.meta.url), astToString(types));

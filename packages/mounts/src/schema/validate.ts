import { coreProblem, type JsonSchema } from '@bpms/kernel';
import type { ErrorObject, Options } from 'ajv';

export type Validate = (input: unknown) => void;

function describe({ instancePath, message, params }: ErrorObject): string {
  const named: unknown = params.additionalProperty ?? params.allowedValues;
  const where = instancePath.slice(1).replaceAll('/', '.');
  return `${where && `${where}: `}${message}${named ? ` (${JSON.stringify(named)})` : ''}`.slice(0, 300);
}

/**
 * Checks arguments against an inlined schema, and throws `core.validation-failed`. Formats are left to the upstream,
 * since real services bend them.
 */
export async function compileValidator(schema: JsonSchema): Promise<Validate> {
  const [ajv, { RE2JS }] = await Promise.all([import('ajv/dist/2020.js'), import('re2js')]);

  /** RE2 takes linear time whatever the pattern. One that it lacks the means for is left to the upstream. */
  function regExp(pattern: string): ReturnType<NonNullable<NonNullable<Options['code']>['regExp']>> {
    // Ajv tells patterns apart by their text.
    const named = { toString: () => pattern };
    try {
      const compiled = RE2JS.compile(RE2JS.translateRegExp(pattern));
      return { ...named, test: (text) => compiled.test(text) };
    } catch {
      return { ...named, test: () => true };
    }
  }

  const validate = new ajv.default.Ajv2020({
    strict: false,
    meta: false,
    validateSchema: false,
    validateFormats: false,
    ownProperties: true,
    logger: false,
    code: { optimize: false, regExp: Object.assign(regExp, { code: 'regExp' }) },
  }).compile(schema);

  return (input) => {
    if (!validate(input))
      throw coreProblem('core.validation-failed', validate.errors!.slice(-5).map(describe).join('; '));
  };
}

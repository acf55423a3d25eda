import { posix } from 'node:path';

const words = (list: string): Set<string> => new Set(list.split(' '));

const VENDORED_FOLDERS = words(
  'node_modules bower_components jspm_packages vendor vendors vendored third_party third-party thirdparty 3rdparty ' +
    'site-packages __pycache__ .venv venv .yarn .pnpm-store .gradle .next .terraform dist godeps carthage',
);
/** A Java package, a C# namespace or a chapter of the docs with this name is about the company's suppliers. */
const ABOUT_VENDORS = /(^|\/)(java|kotlin)\/(.*\/)?vendors?$|(^|\/)docs?\/vendors$|\/Vendors?$/;
const KEY_FOLDERS = words('.ssh .gnupg .aws .kube');
const BINARY_EXTENSIONS = words(
  'png jpg jpeg gif ico svg webp bmp tif tiff psd pdf doc docx xls xlsx ppt pptx zip gz tgz bz2 xz 7z tar jar war ' +
    'nupkg dll exe so dylib class pyc pdb wasm bin woff woff2 ttf otf eot mp3 mp4 mov wav sqlite db parquet',
);
const GENERATED_FILE =
  /(\.min\.(js|css)|\.map|\.lock|\.lockfile|[-.]lock\.(json|yaml)|^go\.sum|^npm-shrinkwrap\.json)$/;
const KEY_FILE = new RegExp(
  [
    /\.(pem|key|p8|p12|pfx|jks|keystore|ppk|snk|kdbx|gpg|pgp|ovpn|tfvars|tfstate|tfstate\.backup|env)$/,
    /^(\.env[.-]|id_(rsa|dsa|ecdsa|ed25519))/,
    /^(\.envrc|\.npmrc|\.pypirc|[._]netrc|\.pgpass|\.htpasswd|\.git-credentials|\.dockercfg|kubeconfig)$/,
    /(^|[._-])(secrets?|credentials?)\.(json|ya?ml|toml|ini|properties|xml|txt|csv)$|^(secrets|credentials)$/,
  ]
    .map(({ source }) => source)
    .join('|'),
);

export const extensionOf = (path: string): string => posix.extname(path).slice(1).toLowerCase();

export function isLeftOutFolder(path: string): boolean {
  const name = posix.basename(path).toLowerCase();
  return KEY_FOLDERS.has(name) || (VENDORED_FOLDERS.has(name) && !ABOUT_VENDORS.test(path));
}

export function isLeftOutFile(name: string): boolean {
  const lower = name.toLowerCase();
  return BINARY_EXTENSIONS.has(extensionOf(name)) || GENERATED_FILE.test(lower) || KEY_FILE.test(lower);
}

const ADR_FOLDER = /^[^a-z]*adrs?($|[^a-z])|decisions$|decision[ _-]?(records?|logs?)$/i;
const ADR_NAME = /^(\d+[ ._-])?adr[ ._-]?\d|\.adr\.[a-z]+$/i;
const ABOUT_ADRS = /^_?(readme|index|toc|sidebar|(\d+[ _-])?(adr[ _-]?)?(\d+[ _-])?template)\./i;

/** A decision record is known by its folder, its name or its headings, since every team keeps them elsewhere. */
export function isAdr(path: string, headings: readonly string[]): boolean {
  const name = posix.basename(path);
  if (ABOUT_ADRS.test(name)) return false;
  if (
    ADR_NAME.test(name) ||
    path
      .split('/')
      .slice(0, -1)
      .some((folder) => ADR_FOLDER.test(folder))
  )
    return true;
  const has = (heading: RegExp): boolean => headings.some((text) => heading.test(text));
  return (
    /^adr[ -]?\d/i.test(headings[0] ?? '') ||
    (has(/^context\b/i) && has(/^decision\b/i) && has(/^(status|consequences|considered options)\b/i))
  );
}

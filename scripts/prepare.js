// npm runs this before it packs or installs from git. pnpm runs it too, during the set-up that it would start.
import { execSync } from 'node:child_process';

if (!process.env.npm_config_user_agent?.startsWith('pnpm/')) execSync('npm run -s build', { stdio: ['ignore', 2, 2] });

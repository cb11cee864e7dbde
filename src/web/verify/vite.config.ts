// The page that verifies receipts has its own build, since it must be a single HTML file.
import { hash } from 'node:crypto';
import { fileURLToPath } from 'node:url';
import { defineConfig, type Plugin, type Rolldown } from 'vite';

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));
const cspHashOf = (text: string): string => `'sha256-${hash('sha256', text, 'base64')}'`;

/** Inlines the script and style, under a content security policy that blocks all else. */
const singleFile: Plugin = {
  name: 'single-file',
  transformIndexHtml(html, { bundle = {} }) {
    const script = (bundle['verify.js'] as Rolldown.OutputChunk).code;
    const style = String((bundle['verify.css'] as Rolldown.OutputAsset).source);
    delete bundle['verify.js'];
    delete bundle['verify.css'];
    const policy =
      `default-src 'none'; script-src ${cspHashOf(script)}; style-src ${cspHashOf(style)}; ` +
      "img-src data:; base-uri 'none'; form-action 'none'";
    return html
      .replace('POLICY', policy)
      .replace(/\s*<script .*<\/script>/, '')
      .replace(/<link rel="stylesheet".*>/, () => `<style>${style}</style>`)
      .replace('</body>', () => `<script type="module">${script}</script></body>`);
  },
};

export default defineConfig({
  plugins: [singleFile],
  // The shared code gets the browser's hashing and signatures in place of Node's.
  resolve: { alias: { '../platform.js': here('platform.ts') } },
  build: {
    outDir: here('../../../dist/web'),
    emptyOutDir: false,
    modulePreload: false,
    reportCompressedSize: false,
    // The script is left readable, so that someone who distrusts it can audit it.
    minify: false,
    rolldownOptions: {
      input: here('verify.html'),
      output: {
        entryFileNames: 'verify.js',
        assetFileNames: 'verify[extname]',
        comments: { legal: true, annotation: false, jsdoc: false },
      },
    },
  },
});

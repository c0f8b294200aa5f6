import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Page } from './api';
import { googleScript, type Container } from './google-script';

const SANDBOX =
  'allow-same-origin allow-scripts allow-forms allow-modals allow-downloads allow-popups ' +
  'allow-popups-to-escape-sandbox allow-top-navigation-by-user-activation';
const LOADER = '<script>window.google = frameElement.googleFor(window);</script>';

interface Props extends Container {
  readonly page: Page;
}

/** One of the add-on's pages, as HtmlService served it. */
export function Frame({ page, call, close }: Props): JSX.Element {
  const frame = useRef<HTMLIFrameElement>(null);

  useLayoutEffect(() => {
    if (!frame.current) return;
    Object.assign(frame.current, {
      googleFor: (realm: Window & typeof globalThis) => ({
        script: googleScript(realm, { call, close }),
      }),
      srcdoc: page.html.replace(/<script\b|$/i, (next) => LOADER + next),
    });
  }, [page]);
  return (
    <iframe
      ref={frame}
      name={page.kind}
      title={page.title || 'Page'}
      sandbox={SANDBOX}
      style={
        page.kind === 'dialog'
          ? { width: page.width ?? 500, height: page.height ?? 300 }
          : undefined
      }
    />
  );
}

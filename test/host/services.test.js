import { evaluate, hostWith, runOf } from '../support/script';

describe('properties and the cache', () => {
  const STORE = 'const store = PropertiesService.getScriptProperties();';
  const CACHE = 'const cache = CacheService.getScriptCache();';

  test.each([
    [`${STORE} store.setProperty('a', 'é'.repeat(4609))`, '9 KB'],
    [
      `${STORE} for (let i = 0; i < 57; i++) store.setProperty('k' + i, 'x'.repeat(9000))`,
      '500 KB',
    ],
    [`${CACHE} cache.put('a', 'x'.repeat(102401))`, 'too large'],
    [`${CACHE} cache.put('a', 'x', 21601)`, 'expiration'],
  ])('%s is over the limit', (code, message) => {
    expect(() => evaluate(hostWith(), `${code}; 0`)).toThrow(message);
  });

  test('a property comes back as text', () => {
    const code = `${STORE} store.setProperties({ a: 1 }); ['a', 'toString'].map((k) => store.getProperty(k))`;
    expect(evaluate(hostWith(), code)).toEqual(['1', null]);
  });

  test('a day has 50,000 property calls', () => {
    const host = hostWith();
    const read = (times) => `${STORE} for (let i = 0; i < ${times}; i++) store.getProperty('a')`;
    evaluate(host, read(50_000));
    expect(() => evaluate(host, read(1))).toThrow('too many times');
    host.advance(86_400_000);
    expect(runOf(host, read(1)).error).toBeNull();
  });

  test('a cached value expires, or goes at any time', () => {
    const host = hostWith();
    const read = () => evaluate(host, `${CACHE} cache.getAll(['short', 'long'])`);
    evaluate(host, `${CACHE} cache.put('short', 'x', 60); cache.put('long', 'y'); 0`);
    host.advance(60_000);
    expect(read()).toEqual({ long: 'y' });
    host.clearCache();
    expect(read()).toEqual({});
  });
});

describe('Utilities', () => {
  test.each([
    ['base64Encode([-61, -87])', 'w6k='],
    ['base64Encode("é", Utilities.Charset.UTF_8)', 'w6k='],
    ['base64Encode("é")', 'Pw=='],
    ['base64Decode("w6k=")', [-61, -87]],
    ['formatDate(new Date(), "Asia/Kolkata", "yyyy-MM-dd HH:mm")', '2026-03-04 17:30'],
    [
      'parseDate("2026-07-01 00:00", "Europe/London", "yyyy-MM-dd HH:mm").toJSON()',
      '2026-06-30T23:00:00.000Z',
    ],
  ])('%s', (code, value) => expect(evaluate(hostWith(), `Utilities.${code}`)).toEqual(value));

  test.each([
    ['base64Encode([200])', 'signed byte'],
    ['base64Encode(new Uint8Array(1))', 'an array'],
    ['base64Decode("a-b_")', 'Could not decode'],
    ['formatDate("today", "UTC", "d")', 'Expected a Date'],
  ])('%s is refused', (code, message) => {
    expect(() => evaluate(hostWith(), `Utilities.${code}`)).toThrow(message);
  });

  test('UUIDs differ from call to call, and repeat with the seed', () => {
    const pair = () => evaluate(hostWith(), '[Utilities.getUuid(), Utilities.getUuid()]');
    expect(new Set(pair()).size).toBe(2);
    expect(pair()).toEqual(pair());
  });
});

describe('UrlFetchApp', () => {
  const scopes = ['script.external_request'];
  const call = (params = '{}') => `UrlFetchApp.fetch('https://hook.example/1', ${params})`;

  function sent(params) {
    const fetch = jest.fn(() => ({ status: 204 }));
    evaluate(hostWith('', { scopes, fetch }).clone(), `${call(params)}; 0`);
    return fetch.mock.calls[0][0];
  }

  test('it needs its scope, and a host without a fetch function fails the run', () => {
    const fetch = jest.fn();
    expect(() => evaluate(hostWith('', { fetch }), call())).toThrow('script.external_request');
    expect(fetch).not.toHaveBeenCalled();
    const caught = `try { ${call()} } catch (error) {}`;
    expect(() => evaluate(hostWith('', { scopes }), caught)).toThrow('no fetch function');
  });

  test('a failing status throws unless it is muted', () => {
    const fetch = () => ({ status: 429, body: '<html>', headers: { 'Retry-After': '3' } });
    const host = hostWith('', { scopes, fetch });
    expect(() => evaluate(host, call())).toThrow('returned code 429');
    const code = `const r = ${call('{ muteHttpExceptions: true }')};
      [r.getResponseCode(), r.getContentText(), r.getHeaders()]`;
    expect(evaluate(host, code)).toEqual([429, '<html>', { 'Retry-After': '3' }]);
  });

  test('text goes as it is, and an object as a form even when called JSON', () => {
    const json = (payload) =>
      sent(`{ method: 'post', contentType: 'application/json', payload: ${payload} }`);
    expect(json(`'{"a":1}'`)).toMatchObject({
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: Buffer.from('{"a":1}'),
    });
    expect(json('{ a: "b c" }').body.toString()).toBe('a=b+c');
  });

  test('a form with a blob is multipart', async () => {
    const { body, headers } = sent(
      `{ payload: { note: 'é', file: Utilities.newBlob([-1, 0], 'image/png', 'map.png') } }`,
    );
    const form = await new Response(body, { headers }).formData();
    const file = form.get('file');
    expect([form.get('note'), file.name, file.type]).toEqual(['é', 'map.png', 'image/png']);
    expect([...new Uint8Array(await file.arrayBuffer())]).toEqual([255, 0]);
  });

  test('a day has 20,000 fetches', () => {
    const host = hostWith('', { scopes, fetch: () => ({ status: 200 }) });
    evaluate(host, `for (let i = 0; i < 20000; i++) ${call()}; 0`);
    expect(() => evaluate(host, call())).toThrow('too many times');
  });
});

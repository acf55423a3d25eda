import { add, engine, file, flows, target } from '../testing/diagrams.ts';

const summary = (findings) =>
  findings.map(({ code, element, refusedBy }) => `${code} ${element} ${refusedBy}`.replace(' nothing', ''));
const ends = '<startEvent id="s"/><endEvent id="e"/>';
/** A process that runs from a start through the element `x` to an end. */
const through = (x, roots = '') => file(ends + x + flows('s>x>e'), roots);
const withBoundary = (attributes, body, more = `<endEvent id="e2"/>${flows('b>e2')}`) =>
  through(`<task id="x"/><boundaryEvent id="b" ${attributes}>${body}</boundaryEvent>${more}`);
const catching = (body, roots = '') =>
  through(`<intermediateCatchEvent id="x">${body}</intermediateCatchEvent>`, roots);
const timer = (field, text) => `<timerEventDefinition><${field}>${text}</${field}></timerEventDefinition>`;
const service = (inputs, definition = 'type="rest-call"') =>
  through(
    `<serviceTask id="x"><extensionElements><f:taskDefinition ${definition}/><f:ioMapping>${Object.entries(inputs)
      .map(([name, value]) => `<f:input target="${name}" source="${value}"/>`)
      .join('')}</f:ioMapping></extensionElements></serviceTask>`,
  );
const deciding = (condition, attributes = 'default="x_e"') =>
  through(
    `<exclusiveGateway id="x" ${attributes}/><sequenceFlow id="f" sourceRef="x" targetRef="e"><conditionExpression><![CDATA[${condition}]]></conditionExpression></sequenceFlow>`,
  );

describe('structure', () => {
  it.each([
    ['duplicate-id x#2', through('<task id="x"/><dataObject id="x"/>')],
    ['broken-reference x', catching('<signalEventDefinition signalRef="gone"/>')],
    [
      'illegal-flow e_x',
      through(`<task id="x"/><endEvent id="e2"/>${flows('e>x')}`)
        .replace('targetRef="e"', 'targetRef="e2"')
        .replace('<endEvent id="e"/>', '<endEvent id="e"/>' + flows('s>e'))
        .replace(flows('s>x'), ''),
    ],
    ['boundary-host b', withBoundary('attachedToRef="s"', timer('timeDuration', 'PT1H'))],
    ['missing-start p', file(`<task id="x"/><endEvent id="e"/>${flows('x>e')}`)],
    ['missing-end p', file(`<startEvent id="s"/><task id="x"/>${flows('s>x')}`)],
    ['dead-end y', through(`<exclusiveGateway id="x"/><task id="y"/>${flows('x>y')}`)],
    ['unreachable y', through(`<task id="x"/><task id="z"/><task id="y"/>${flows('y>z>e')}`)],
    ['endless-loop p', through(`<exclusiveGateway id="x"/><task id="y"/><task id="z"/>${flows('x>y>z>y')}`)],
    ['event-gateway-target e', through('<eventBasedGateway id="x"/>')],
    [
      'start-trigger s2',
      through(`<task id="x"/><subProcess id="h" triggeredByEvent="true"><startEvent id="s2"/></subProcess>`),
    ],
  ])('finds %s', (expected, xml) => {
    expect(summary(engine.validate({ xml }).findings)).toEqual([`structure.${expected}`]);
  });

  it('follows link events', () => {
    const link = '<linkEventDefinition name="L"/>';
    const body = `<intermediateThrowEvent id="a">${link}</intermediateThrowEvent><intermediateCatchEvent id="b">${link}</intermediateCatchEvent>`;
    expect(engine.validate({ xml: file(ends + body + flows('s>a b>e')) })).toEqual({
      ok: true,
      soundness: 'sound',
      findings: [],
      omitted: 0,
    });
  });
});

describe('the Fleans profile', () => {
  const profile = (xml, engineVersion = '0.11.0') =>
    summary(engine.validate({ xml, target: { ...target, engineVersion } }).findings)
      .filter((it) => it.startsWith('fleans.'))
      .map((it) => it.slice('fleans.'.length));
  const compensate = '<compensateEventDefinition/>';
  const handler = '<task id="h" isForCompensation="true"/><association id="a" sourceRef="b" targetRef="h"/>';

  it.each([
    ['no-process definitions#1 converter', file('').replace(/<process.*process>/, '')],
    ['missing-id sequenceFlow#1 converter', through('<task id="x"/>').replace(' id="s_x"', '')],
    ['root-definition m converter', through('<task id="x"/>', '<message id="m"/>')],
    ['root-definition m converter', through('<task id="x"/>', '<escalation id="m" name="late"/>')],
    ['event-reference x converter', catching('<messageEventDefinition/>')],
    ['timer x converter', catching('<timerEventDefinition/>')],
    ['timer x', catching(timer('timeDuration', 'P1W'))],
    ['timer x', catching(timer('timeCycle', '0 0 * * *'))],
    ['timer x', catching(timer('timeDate', '2030-02-31T10:00:00Z'))],
    [
      'blank-condition x converter',
      catching('<conditionalEventDefinition><condition> </condition></conditionalEventDefinition>'),
    ],
    ['event-kind x converter', catching('')],
    [
      'event-kind x converter',
      through(
        '<intermediateThrowEvent id="x"><messageEventDefinition messageRef="m"/></intermediateThrowEvent>',
        '<message id="m" name="M"/>',
      ),
    ],
    [
      'event-kind e',
      file(`<startEvent id="s"/><endEvent id="e"><terminateEventDefinition/></endEvent>${flows('s>e')}`),
    ],
    ['event-kind b', withBoundary('attachedToRef="x"', '')],
    [
      'escalation x converter',
      through('<intermediateThrowEvent id="x"><escalationEventDefinition/></intermediateThrowEvent>'),
    ],
    ['escalation b converter', withBoundary('attachedToRef="x"', '<escalationEventDefinition/>')],
    ['cancel b converter', withBoundary('attachedToRef="x"', '<cancelEventDefinition/>')],
    ['cancel e converter', file(`<startEvent id="s"/><cancelEndEvent id="e"/>${flows('s>e')}`)],
    ['boundary b converter', withBoundary('attachedToRef="x" cancelActivity="0"', timer('timeDuration', 'PT1H'))],
    ['boundary b', withBoundary('attachedToRef="x" cancelActivity="false"', '<errorEventDefinition/>')],
    [
      'mixed-gateway x converter',
      through(`<parallelGateway id="x"/><startEvent id="s2"/><endEvent id="e2"/>${flows('s2>x>e2')}`),
    ],
    ['call-activity x converter', through('<callActivity id="x"/>')],
    [
      'call-activity x converter',
      through('<callActivity id="x" calledElement="p" f:propagateAllChildVariables="yes"/>'),
    ],
    [
      'loop x converter',
      through(
        '<task id="x"><multiInstanceLoopCharacteristics><loopCardinality>n</loopCardinality></multiInstanceLoopCharacteristics></task>',
      ),
    ],
    [
      'loop x converter',
      through('<transaction id="x"><multiInstanceLoopCharacteristics f:collection="rows"/></transaction>'),
    ],
    ['loop x', through('<task id="x"><standardLoopCharacteristics/></task>')],
    ['compensation b converter', withBoundary('attachedToRef="x"', compensate, handler)],
    ['compensation b converter', withBoundary('attachedToRef="x" cancelActivity="false"', compensate, '')],
    [
      'compensation h converter',
      withBoundary(
        'attachedToRef="x" cancelActivity="false"',
        compensate,
        `${handler}<startEvent id="s2"/>${flows('s2>h')}`,
      ),
    ],
    ['mapping x converter', service({ url: '=' })],
    ['mapping x some-converters', service({ url: '=a + b' })],
    ['script-format x some-converters', through('<scriptTask id="x" scriptFormat="javascript"/>')],
    ['plugin-version x some-converters', service({ url: 'u' }, 'type="rest-call" version="two"')],
    ['unsupported-activity x', through('<sendTask id="x"/>')],
    ['implicit-split x', through(`<task id="x"/><endEvent id="e2"/>${flows('x>e2')}`)],
    ['gateway-conditions x_e', deciding('a > 1', '')],
    ['expression f deploy', deciding('=amount > 5')],
    ['expression f deploy', deciding("status == 'open'")],
    ['expression f deploy', deciding('a and b')],
    ['expression f deploy', deciding('a = 1')],
    ['expression f deploy', deciding('manager agrees')],
    ['expression f', deciding('order.total > 5')],
    ['expression x', catching('<conditionalEventDefinition><condition>ready</condition></conditionalEventDefinition>')],
    ['plugin x', service({}, 'type="unheard-of"')],
    ['plugin-inputs x deploy', service({})],
    ['plugin-inputs x deploy', service({ url: 'u', URL: 'u' })],
    ['plugin-inputs x deploy', service({ url: 'u', timeoutSec: 'soon' })],
    ['plugin-inputs x deploy', service({ url: 'u', headers: '{}' })],
    [
      'ignored-process q',
      through('<task id="x"/>').replace('</definitions>', '<process id="q"><startEvent id="s2"/></process>$&'),
    ],
    ['drawing-only p', through('<task id="x"/><laneSet><lane id="l"/></laneSet>')],
  ])('finds %s (%#)', (expected, xml) => {
    expect(profile(xml)).toEqual([expected]);
  });

  it.each([
    deciding('${amount >= 5.5 && !urgent}'),
    deciding('_context.status == "it\'s a.b or (c" || tries != 3'),
    catching(timer('timeCycle', 'R/PT1H')),
    catching(timer('timeDate', '2030-01-01T10:00:00+02:00')),
    service({ url: '=order.link', timeoutSec: '30', headers: '=headers' }),
    withBoundary('attachedToRef="x" cancelActivity="false"', compensate, handler),
  ])('accepts valid diagram %#', (xml) => {
    expect(engine.validate({ xml, target }).findings).toEqual([]);
  });

  it.each([
    ['0.4.0', ['script-format x converter']],
    ['0.12.0-beta.1', ['script-format x some-converters']],
    ['unknown', ['script-format x some-converters']],
    ['0.15.0', []],
  ])('judges a JavaScript task for engine %s', (version, expected) => {
    expect(profile(through('<scriptTask id="x" scriptFormat="js"/>'), version)).toEqual(expected);
  });
});

describe('after an edit', () => {
  const xml = through('<sendTask id="x"/>', '<message id="m"/>');

  it('old faults are reported and do not block', () => {
    expect(engine.edit({ xml, target, edits: [{ op: 'insert', flowId: 's_x', type: 'task', id: 'n' }] })).toMatchObject(
      {
        ok: true,
        findings: [
          { code: 'fleans.root-definition', isNew: false, refusedBy: 'converter' },
          { code: 'fleans.unsupported-activity', isNew: false },
        ],
      },
    );
  });

  it('a first step behind a join that was already stuck is pointed out and does not block', () => {
    const nodes = '<exclusiveGateway id="x"/><task id="a"/><parallelGateway id="j"/>';
    const stuck = file(ends + nodes + flows('s>x>a>j>e x>j'));
    expect(engine.edit({ xml: stuck, edits: [{ op: 'insert', flowId: 'j_e', type: 'task', id: 'n' }] })).toMatchObject({
      ok: true,
      findings: [
        { code: 'soundness.deadlock', severity: 'error', isNew: false },
        { code: 'soundness.dead-activity', severity: 'warning', isNew: true },
      ],
    });
  });

  it('a new fault blocks and comes first', () => {
    const { ok, findings } = engine.edit({ xml, target, edits: [add('endEvent', 'n')] });
    expect([ok, findings[0]]).toMatchObject([false, { code: 'structure.unreachable', element: 'n', isNew: true }]);
  });

  it('a fault of an earlier edit stays new against the baseline', () => {
    const draft = engine.edit({ xml, edits: [add('endEvent', 'n')] }).xml;
    const edits = [{ op: 'rename', id: 'n', name: 'End' }];
    expect([xml, draft, null].map((baseline) => engine.edit({ xml: draft, edits, baseline }).ok)).toEqual([
      false,
      true,
      false,
    ]);
  });
});

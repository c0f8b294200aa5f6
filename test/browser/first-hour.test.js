import { button, practice, shows, sidewaysScroll } from '../support/browser';
import { League, MASTER } from '../support/league';

test("the sidebar sets the time zone, shows the reader's own time, and explains Google's refusals", async () => {
  const league = League.blank();
  league.must(MASTER, 'setUpLeague', {}, { stamp: '' });
  league.type('Schedule', { Cycle: 1 }, { 'Action Deadline': '2027-03-05 20:00' });
  const window = await practice(league);
  const sidebar = await window.openSidebar();
  await sidebar.getByLabel('Time zone', { exact: true }).selectOption('Pacific/Marquesas');
  expect(await sidewaysScroll(sidebar)).toBe(0);
  for (const [message, said] of [
    ['Service invoked too many times for one day: properties.', 'comes back within 24 hours'],
    [
      'Required permissions: https://www.googleapis.com/auth/userinfo.email',
      'not been allowed to see your email address',
    ],
  ]) {
    await window.failNextCall({ message });
    await button(sidebar, 'Use Marquesas time').click();
    await shows(sidebar, said);
  }
  await button(sidebar, 'Use Marquesas time').click();
  await shows(
    sidebar,
    /set for Fri 5 Mar( 2027)?, 20:00 Marquesas time \(\w+ \d Mar( 2027)?, \d\d:\d\d your time\)/,
  );
});

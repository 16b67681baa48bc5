// Some apps escape the # of a replay link, which sends the replay to the host as the name of a page.
const ESCAPED_HASH = '%23';

if (location.pathname.includes(ESCAPED_HASH)) location.replace(location.href.replace(ESCAPED_HASH, '#'));

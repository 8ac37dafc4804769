var sources = [
  { id: 1, name: 'Packagist Main', url: 'https://repo.packagist.example.org', note: 'Default public registry', status: 'Online', ping: 182 },
  { id: 2, name: 'Northwind Mirror', url: 'https://composer.northwind.example.com', note: 'Synced every five minutes', status: 'Online', ping: 41 },
  { id: 3, name: 'Studio Satis', url: 'https://satis.studio.example.net', note: 'Private packages', status: 'Slow', ping: 640 }
];
var currentId = 1;

function findSource(id) {
  return sources.find(function (s) { return s.id === id; });
}

function checkSource(name, url) {
  if (name === '') return 'Every tap needs a name.';
  if (url === '') return 'Every tap needs an address.';
  if (!/^https?:\/\/[\w-]+(\.[\w-]+)+(:\d+)?(\/\S*)?$/.test(url)) return 'That address does not look right. Try https://host.tld';
  return '';
}

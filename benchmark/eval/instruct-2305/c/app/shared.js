var Baton = {
  sources: function () {
    return JSON.parse(localStorage.getItem('baton.sources')) || [
      { alias: 'Main Hall', address: 'https://repo.mainhall.example', note: 'The public default' },
      { alias: 'Eastwind', address: 'https://mirror.eastwind.example/composer', note: 'Asia mirror' },
      { alias: 'Fjord', address: 'https://php.fjord.example', note: 'Nordic mirror' },
      { alias: 'Backroom', address: 'https://satis.backroom.example', note: 'Company packages' }
    ];
  },
  diary: function () {
    return JSON.parse(localStorage.getItem('baton.diary')) || [];
  },
  commit: function (sources, text) {
    localStorage.setItem('baton.sources', JSON.stringify(sources));
    var entry = { text: text, when: new Date().toLocaleString() };
    localStorage.setItem('baton.diary', JSON.stringify([entry].concat(Baton.diary())));
  },
  safe: function (text) {
    var span = document.createElement('span');
    span.textContent = text;
    return span.innerHTML;
  }
};

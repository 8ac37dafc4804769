(function () {
  var status = document.getElementById('status');

  function detail(row) {
    return document.querySelector('.' + row + ' span').textContent;
  }

  function route() {
    var name = location.hash.slice(1);
    if (['card', 'about', 'note'].indexOf(name) < 0) name = 'card';
    document.querySelectorAll('.view').forEach(function (view) {
      view.hidden = view.dataset.view !== name;
    });
    document.querySelectorAll('nav a').forEach(function (link) {
      link.classList.toggle('here', link.hash === '#' + name);
    });
  }
  window.addEventListener('hashchange', route);
  route();

  document.querySelectorAll('li button').forEach(function (button) {
    button.addEventListener('click', function () {
      var span = button.parentNode.querySelector('span');
      getSelection().selectAllChildren(span);
      var copied = document.execCommand('copy');
      status.textContent = (copied ? 'Copied ' : 'Press Ctrl+C to copy ') + span.textContent;
    });
  });

  document.getElementById('vcard').addEventListener('click', function () {
    var company = document.querySelector('h1').textContent;
    var lines = [
      'BEGIN:VCARD', 'VERSION:3.0', 'FN:' + company, 'ORG:' + company,
      'TEL:' + detail('tel'), 'EMAIL:' + detail('mail'), 'ADR:;;' + detail('addr'), 'END:VCARD'
    ];
    var link = document.createElement('a');
    link.href = URL.createObjectURL(new Blob([lines.join('\r\n')], { type: 'text/vcard' }));
    link.download = 'emberly.vcf';
    link.click();
    status.textContent = 'Contact saved';
  });

  document.querySelector('form').addEventListener('submit', function (event) {
    event.preventDefault();
    var fields = event.target.elements;
    var draft = document.getElementById('draft');
    draft.querySelector('a').href = 'mailto:' + detail('mail') +
      '?subject=' + encodeURIComponent('Message from ' + fields.who.value) +
      '&body=' + encodeURIComponent(fields.text.value);
    draft.hidden = false;
  });
})();

document.addEventListener("alpine:init", () => {
  Alpine.data("till", () => ({
    page: "shop",
    goods: [
      { name: "First-press oil", price: 68, qty: 1 },
      { name: "Green tapenade", price: 24.5, qty: 0 },
      { name: "Olivewood board", price: 120, qty: 0 },
    ],
    plans: [
      { name: "Sprig", price: 29, period: "month" },
      { name: "Branch", price: 79, period: "quarter" },
      { name: "Grove", price: 288, period: "year" },
    ],
    methods: ["WeChat Pay", "Alipay", "UnionPay", "Apple Pay", "Android Pay", "Oppo Pay", "Vivo Pay", "Xiaomi Pay"],
    book: JSON.parse(localStorage.olivepay || "null") || {
      account: "Personal 4821",
      active: [],
      payments: [
        { id: "OP-501", date: "2026-03-09", what: "2 × Green tapenade", amount: 49, method: "Alipay", platform: "PC", account: "Personal 4821", payer: "Lin Yue" },
      ],
    },
    bill: { what: "", amount: 0 },
    receipt: {},
    platform: "PC",
    method: "WeChat Pay",
    payer: "",
    pin: "",
    warning: "",
    basketWarning: "",

    init() {
      Alpine.effect(() => { localStorage.olivepay = JSON.stringify(this.book); });
    },
    get basketTotal() { return this.goods.reduce((t, g) => t + g.price * g.qty, 0); },
    get spent() { return this.book.payments.reduce((t, p) => t + p.amount, 0); },
    yuan: (n) => "¥" + n.toFixed(2),
    route: (p) => `${p.method} on ${p.platform} from ${p.account} by ${p.payer}`,

    present(bill) {
      this.bill = bill;
      this.pin = this.warning = "";
      this.page = "pay";
    },
    checkout() {
      if (!this.basketTotal) { this.basketWarning = "Your basket is empty. Pick something first."; return; }
      this.basketWarning = "";
      const what = this.goods.filter((g) => g.qty).map((g) => `${g.qty} × ${g.name}`).join(", ");
      this.present({ what, amount: this.basketTotal });
    },
    subscribe(p) {
      this.present({ what: `${p.name} subscription, ${this.yuan(p.price)} per ${p.period}`, amount: p.price, plan: p.name });
    },
    stop(p) {
      this.book.active = this.book.active.filter((name) => name !== p.name);
    },
    pay() {
      if (!this.payer.trim()) { this.warning = "We need the payer's name."; return; }
      if (!/^\d{6}$/.test(this.pin)) { this.warning = "The PIN must be exactly 6 digits."; return; }
      this.receipt = {
        id: "OP-" + (501 + this.book.payments.length),
        date: new Date().toISOString().slice(0, 10),
        what: this.bill.what,
        amount: this.bill.amount,
        method: this.method,
        platform: this.platform,
        account: this.book.account,
        payer: this.payer.trim(),
      };
      this.book.payments.unshift(this.receipt);
      if (this.bill.plan) this.book.active.push(this.bill.plan);
      else this.goods.forEach((g) => (g.qty = 0));
      this.page = "done";
    },
  }));
});

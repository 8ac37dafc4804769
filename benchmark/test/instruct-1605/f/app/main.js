Vue.createApp({
    data() {
        return {
            page: 'Videos', dialog: '', error: '', form: {}, target: null, newCategory: '',
            user: '', keyword: '', category: 'All', time: 0, paused: false, lastId: 6,
            accounts: [{ username: 'drsato', password: 'suture1' }],
            categories: ['General', 'Cardiac', 'Orthopedic', 'Neuro'],
            videos: [
                { id: 1, title: 'Laparoscopic Appendectomy', category: 'General', owner: 'drsato', description: 'Three-port technique.', featured: true },
                { id: 2, title: 'Mitral Valve Repair', category: 'Cardiac', owner: 'drquinn', description: 'Ring annuloplasty.', featured: true },
                { id: 3, title: 'Total Knee Replacement', category: 'Orthopedic', owner: 'drsato', description: 'Cemented implant.', featured: true },
                { id: 4, title: 'Aneurysm Clipping', category: 'Neuro', owner: 'drabara', description: 'Under the microscope.' },
                { id: 5, title: 'Inguinal Hernia Repair', category: 'General', owner: 'drsato', description: 'Open mesh placement.' },
                { id: 6, title: 'Coronary Bypass', category: 'Cardiac', owner: 'drquinn', description: 'Off-pump, two grafts.' }
            ]
        };
    },
    computed: {
        listed() {
            return this.videos
                .filter(v => this.category == 'All' || v.featured || v.category == this.category)
                .filter(v => v.title.toLowerCase().includes(this.keyword.trim().toLowerCase()));
        },
        mine() {
            return this.videos.filter(v => v.owner == this.user);
        },
        qrCells() {
            const cells = [];
            for (let x = 0; x < 21; x++) {
                for (let y = 0; y < 21; y++) {
                    const ring = Math.min(...[[3, 3], [17, 3], [3, 17]].map(c => Math.max(Math.abs(x - c[0]), Math.abs(y - c[1]))));
                    if (ring <= 4 ? ring != 2 && ring != 4 : Math.random() < 0.5) cells.push([x, y]);
                }
            }
            return cells;
        }
    },
    created() {
        setInterval(() => {
            if (this.dialog == 'player' && !this.paused) this.time = (this.time + 1) % 121;
        }, 1000);
    },
    methods: {
        show(dialog, video) {
            this.dialog = dialog;
            this.target = video;
            this.error = '';
            this.form = { username: '', password: '', title: '', category: '', description: '', file: null };
        },
        play(video) {
            this.show('player', video);
            this.time = 0;
            this.paused = false;
        },
        login() {
            if (!this.accounts.some(a => a.username == this.form.username && a.password === this.form.password)) {
                this.error = 'Wrong username or password.';
                return;
            }
            this.user = this.form.username;
            this.dialog = '';
        },
        register() {
            const { username, password } = this.form;
            if (!username || password.length < 6) {
                this.error = 'Enter a username and a password of at least 6 characters.';
            } else if (this.accounts.some(a => a.username == username) || this.videos.some(v => v.owner == username)) {
                this.error = 'That username is taken.';
            } else {
                this.accounts.push({ username, password });
                this.login();
            }
        },
        scan() {
            this.user = 'phone4471';
            if (!this.accounts.some(a => a.username == this.user)) this.accounts.push({ username: this.user, password: null });
            this.dialog = '';
        },
        upload() {
            const { title, category, description, file } = this.form;
            if (!title || !category) {
                this.error = 'Title and category are required.';
            } else if (!file || !(file.type.startsWith('video/') || /\.(mp4|webm|mov)$/i.test(file.name))) {
                this.error = 'Choose a video file.';
            } else {
                this.videos.unshift({ id: ++this.lastId, title, category, description, owner: this.user, src: URL.createObjectURL(file) });
                this.dialog = this.keyword = '';
                this.category = 'All';
                this.page = 'Videos';
            }
        },
        remove() {
            this.videos = this.videos.filter(v => v.id != this.target.id);
            this.dialog = '';
        }
    }
}).mount('#app');

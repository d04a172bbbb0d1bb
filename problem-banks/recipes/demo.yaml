level: exam
mix: [demo-2024, demo-2026, demo-2027]

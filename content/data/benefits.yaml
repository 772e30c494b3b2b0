# To replace a sample, upload the real PDF to static/documents, change `file` here and delete the sample.
planYear: 2025–2026

items:
  - name: Benefits Guide
    category: Overview
    icon: book-open
    description: Start here. The guide covers every plan, who can join and how to enroll.
    documents:
      - title: Benefits guide 2025–2026
        file: /documents/benefits-guide-2025-2026.sample.pdf
  - name: Medical Plans
    category: Medical
    icon: stethoscope
    description: Choose between two PPO plans with different deductibles.
    documents:
      - title: PPO plan, $2,000 deductible
        file: /documents/medical-ppo-2000.sample.pdf
      - title: PPO plan, $5,000 deductible
        file: /documents/medical-ppo-5000.sample.pdf
  - name: Dental
    category: Medical
    icon: toothbrush
    description: Check what the plan pays before you book a visit.
    documents:
      - title: Dental summary
        file: /documents/dental-summary.sample.pdf
  - name: Vision
    category: Medical
    icon: glasses
    description: See how the plan treats exams, glasses and contact lenses.
    documents:
      - title: Vision summary
        file: /documents/vision-summary.sample.pdf
  - name: Disability
    category: Disability
    icon: umbrella
    description: These plans replace part of your pay when illness or injury keeps you from work.
    documents:
      - title: Short-term disability summary
        file: /documents/short-term-disability.sample.pdf
      - title: Long-term disability summary
        file: /documents/long-term-disability.sample.pdf
  - name: Life Insurance
    category: Life & AD&D
    icon: heart-handshake
    description: Basic life coverage costs you nothing, and you can add more.
    documents:
      - title: Basic life summary
        detail: $25,000 of coverage, 100% employer paid
        file: /documents/basic-life-25000.sample.pdf
      - title: Supplemental life and AD&D summary
        detail: Optional coverage on top of basic life
        file: /documents/supplemental-life-add.sample.pdf

words:
  planYear: Plan year {year}
  format: PDF

# Every client on the site. The filters, tabs, counts and coverage map are all worked out from here.
corporate:
  sample: true
  names:
    - Specimen Mutual
    - Placeholder Life
    - Anytown Casualty
    - Sampleton Bank
    - Mockridge Health
    - Fictive Motors
    - Notional Energy
    - Draftwood Foods
    - Unreal Freight
    - Make-Believe Retail
    - Stand-In Steel
    - Lorem Savings
    - Pretend Airways
    - Testbury Labs
    - Supposed Systems

public:
  sample: true
  # The filter buttons. Each client's `type` is one of these.
  types:
    - Government
    - Municipal
    - County
    - Higher Education
    - K-12 Education
    - Federal District
  # The tabs. Each client's `category` is one of these names.
  categories:
    - name: State
      id: state
    - name: Local Government
      id: local
      label: Local
    - name: Education
      id: education
  # The rest wait behind "Show all".
  firstShown: 9
  clients:
    - name: State of Exampleland
      seal: flag
      type: Government
      category: State
      location: Capital City
      state: MI
      description: Application support and staffing across executive departments.
    - name: North Sample Health Department
      seal: landmark
      type: Government
      category: State
      location: Sampleton
      state: OH
      description: Eligibility rules and case management for medical assistance.
    - name: Commonwealth of Fable
      seal: flag
      type: Government
      category: State
      location: Port Fable
      state: VA
      description: A project management office for the statewide IT portfolio.
    - name: City of Anytown
      seal: building
      type: Municipal
      category: Local Government
      location: Anytown
      state: MI
      description: Online permits and one help desk for every city office.
    - name: Placeholder County
      seal: landmark
      type: County
      category: Local Government
      location: Mockridge
      state: IL
      description: Scanning and indexing for the register of deeds.
    - name: Specimen State University
      seal: university
      type: Higher Education
      category: Education
      location: Testbury
      state: IN
      description: Reporting on enrollment, aid and research grants.
    - name: Figment Community College
      seal: graduation-cap
      type: Higher Education
      category: Education
      location: Figment
      state: WI
      description: A knowledge base for advisers and the student help line.
    - name: Draftwood Public Schools
      seal: school
      type: K-12 Education
      category: Education
      location: Draftwood
      state: MI
      description: Device inventory and repair tickets for every building.
    - name: District of Example
      seal: flag
      type: Federal District
      category: State
      location: Example City
      state: DC
      description: Contact center routing for resident services.
    - name: Notional State Police
      seal: landmark
      type: Government
      category: State
      location: Fort Notional
      state: TX
      description: Privileged access controls for criminal justice records.
    - name: Mockshire Transportation Agency
      seal: landmark
      type: Government
      category: State
      location: Mock Harbor
      state: WA
      description: Dashboards for road and bridge maintenance.
    - name: State of East Pretend
      seal: flag
      type: Government
      category: State
      location: Pretend Falls
      state: NY
      description: Penetration tests of public-facing services.
    - name: Lorem Revenue Department
      seal: landmark
      type: Government
      category: State
      location: Ipsum
      state: PA
      description: Load testing ahead of each filing season.
    - name: Fictive Labor Commission
      seal: landmark
      type: Government
      category: State
      location: Fictive Springs
      state: GA
      description: Automated intake for unemployment claims.
    - name: State of New Specimen
      seal: flag
      type: Government
      category: State
      location: Specimen City
      state: NJ
      description: SAP support for finance and procurement.
    - name: Testbury Motor Vehicle Bureau
      seal: landmark
      type: Government
      category: State
      location: Testbury
      state: IN
      description: Regression tests for title and license systems.
    - name: Imaginary Corrections Department
      seal: landmark
      type: Government
      category: State
      location: Imaginary Lake
      state: FL
      description: Migration of case records from a mainframe.
    - name: Commonwealth of Supposition
      seal: flag
      type: Government
      category: State
      location: Supposed Bay
      state: MA
      description: ServiceNow for shared IT services.
    - name: Stand-In Child Welfare Agency
      seal: landmark
      type: Government
      category: State
      location: Stand-In
      state: MN
      description: Mobile case notes for field workers.
    - name: State of West Example
      seal: flag
      type: Government
      category: State
      location: Example Valley
      state: CA
      description: Cloud migration for licensing boards.
    - name: Make-Believe Education Agency
      seal: landmark
      type: Government
      category: State
      location: Make-Believe
      state: CO
      description: A data warehouse for district reporting.
    - name: Unreal Natural Resources Office
      seal: landmark
      type: Government
      category: State
      location: Unreal Pines
      state: OR
      description: Online sales of park and fishing permits.
    - name: State of South Sample
      seal: flag
      type: Government
      category: State
      location: Sample Ridge
      state: NC
      description: Contract developers and business analysts.
    - name: Hypothetical Retirement System
      seal: landmark
      type: Government
      category: State
      location: Hypothesis
      state: IA
      description: Document capture for pension applications.
    - name: Fable Emergency Management
      seal: landmark
      type: Government
      category: State
      location: Fable Heights
      state: MO
      description: Warehouse tracking for disaster supplies.
    - name: State of Upper Mockland
      seal: flag
      type: Government
      category: State
      location: Mockland
      state: UT
      description: Release pipelines for agency development teams.
    - name: Prototype Insurance Department
      seal: landmark
      type: Government
      category: State
      location: Prototype Mesa
      state: AZ
      description: Complaint intake and examiner workflows.
    - name: Placeholder State Treasury
      seal: landmark
      type: Government
      category: State
      location: Placeholder Park
      state: MD
      description: Reconciliation robots for daily deposits.
    - name: State of Draftland
      seal: flag
      type: Government
      category: State
      location: Draft City
      state: TN
      description: Vulnerability scanning and patch tracking.
    - name: Exemplar Public Health Office
      seal: landmark
      type: Government
      category: State
      location: Exemplar
      state: IL
      description: Data quality checks for disease reporting.
    - name: Invented Courts Administration
      seal: landmark
      type: Government
      category: State
      location: Invention
      state: WI
      description: Search across court rules and forms.
    - name: Madeup Veterans Commission
      seal: landmark
      type: Government
      category: State
      location: Madeup Point
      state: SC
      description: Appointment and claims tracking for county offices.
    - name: Village of Sampleville
      seal: building
      type: Municipal
      category: Local Government
      location: Sampleville
      state: OH
      description: Ransomware readiness for utility billing.
    - name: Notional Institute of Technology
      seal: university
      type: Higher Education
      category: Education
      location: Fort Notional
      state: TX
      description: Identity and access reviews for research systems.
    - name: Pretend Valley School District
      seal: school
      type: K-12 Education
      category: Education
      location: Pretend Valley
      state: PA
      description: A feedback widget for the family portal.

words:
  all: All
  filter: Filter by type
  shown: '{shown} of {count} shown'
  noMatch: No clients match this filter.
  corporateTip: Trusted corporate partner
  tabs: Clients by category
  allTab: All Clients
  map: 'Map of the United States. We have clients in: {states}.'
  headquarters: Headquarters, $city
  served: Clients served
  otherStates: Other states

// The experimental docs are in no sidebar: readers reach them from their index and by search.
export default {
  docs: [
    {
      type: 'category',
      label: 'Basics',
      collapsed: false,
      items: [
        'basics/overview',
        'basics/claim-management',
        'basics/reminder-process',
        'basics/messaging',
        'basics/landing-page',
        'basics/installment-plan',
        'basics/feedback',
        'basics/attachments',
        'basics/data-enrichment',
      ],
    },
    {
      type: 'category',
      label: 'API',
      collapsed: false,
      items: [
        'api/getting-started',
        'api/change-handling',
        { type: 'category', label: 'Tutorials', items: ['api/tutorials/attachments-tutorial'] },
      ],
    },
    {
      type: 'category',
      label: 'Data exchange',
      items: ['data/overview', 'data/import', 'data/report', 'data/transfer'],
    },
    {
      type: 'category',
      label: 'Webhooks',
      items: ['webhooks/overview', 'webhooks/event', 'webhooks/messaging'],
    },
    'changelog',
  ],
};
